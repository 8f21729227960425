//! `llk race` and `llk rooms`: a computer player without a window, and the rooms that it could join.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use llk_game::{Game, Outcome, Status, Terms};
use llk_race::{
    Bot, Contact, Finder, Host, Order, Phase, Plan, Player, Presence, RoomView, Stopwatch, Trouble,
};
use serde_json::json;

use crate::args::RaceArgs;
use crate::output::{Output, language};

const POLL: Duration = Duration::from_millis(10);

/// A host that was started at the same moment may not be listening yet.
const HOST_START_UP_MS: u64 = 2000;

pub(crate) fn run(out: Output, args: &RaceArgs) -> anyhow::Result<()> {
    let (mut host, mut player) = match &args.join {
        Some(address) => (None, join(address, args)),
        None => host(out, args).map(|(host, player)| (Some(host), player))?,
    };
    let bot = Bot::new(args.strength, rand::random());
    let mut bot = match args.pace_ms {
        Some(pace_ms) => bot.paced(pace_ms),
        None => bot,
    };
    let (stopwatch, mut contact, mut pairs) = (Stopwatch::default(), Contact::Joining, None);
    while player.outcome().is_none() {
        sleep(POLL);
        let now = stopwatch.ms();
        host.iter_mut().for_each(|host| host.step(now));
        player.poll(now);
        let is_news = std::mem::replace(&mut contact, player.contact()) != contact;
        match (contact, &args.join) {
            _ if player.outcome().is_some() => break,
            (Contact::Ended(Trouble::NoRoom), Some(address)) if now < HOST_START_UP_MS => {
                player = join(address, args);
            }
            (Contact::Ended(trouble), _) if player.game().is_none() => bail!(trouble),
            (Contact::Ended(_), _) if player.game().is_some_and(Game::is_over) => {
                return report(out, &[(args.name.clone(), 0)], false);
            }
            (Contact::Ended(trouble), _) if is_news => {
                eprintln!("llk: {}", trouble.phrase().text(language()));
            }
            (Contact::Seated, _)
                if is_news && player.room().is_some_and(|r| r.phase == Phase::Lobby) =>
            {
                player.order(Order::Ready { ready: true });
            }
            _ => {}
        }
        let Some(game) = player.game().filter(|game| game.status() == Status::Playing) else {
            continue;
        };
        let left = game.board().pairs_left();
        if pairs.replace(left) != Some(left) {
            out.print(&json!({ "pairs_left": left }), format!("Pairs left: {left}"))?;
        }
        for input in bot.inputs(game, player.clock(now)) {
            player.act(input, now)?;
        }
    }
    let standings = player.room().into_iter().flat_map(|room| &room.standings);
    let standings: Vec<_> = standings.map(|it| (it.name.clone(), it.pairs_left)).collect();
    report(out, &standings, player.outcome() != Some(Outcome::Undecided))?;
    // A guest who has dropped may yet come back for the result.
    let waits = |room: &RoomView| room.racers.iter().any(|racer| racer.presence == Presence::Away);
    while let Some(host) = host.as_mut().filter(|_| player.room().is_some_and(waits)) {
        sleep(POLL);
        host.step(stopwatch.ms());
        player.poll(stopwatch.ms());
    }
    Ok(())
}

fn join(address: &str, args: &RaceArgs) -> Player {
    Player::join(address, &args.name, args.room_code.as_deref().unwrap_or_default())
}

fn host(out: Output, args: &RaceArgs) -> anyhow::Result<(Host, Player)> {
    let address = args.host.context("give --host or --join")?;
    let mut plan =
        Plan::new(Terms { recipe: args.recipe.recipe(), items: args.items }, language())?;
    let seed = args.recipe.seed.map(u32::try_from).transpose();
    plan.seed = seed.ok().context("the seed of a race is below 4294967296")?;
    (plan.code, plan.players) = (args.room_code.clone(), args.players.into());
    let (host, player) = Host::listen(plan, &args.name, address)
        .with_context(|| format!("cannot listen at {address}"))?;
    let addresses: Vec<String> = host.addresses.iter().map(ToString::to_string).collect();
    out.print(&json!({ "addresses": addresses }), format!("Hosting at {}", addresses.join(", ")))?;
    Ok((host, player))
}

fn report(out: Output, standings: &[(String, u32)], decided: bool) -> anyhow::Result<()> {
    let rows = standings.iter().map(|(name, left)| json!({ "name": name, "pairs_left": left }));
    let lines = standings
        .iter()
        .zip(1..)
        .map(|((name, left), place)| format!("{place}. {name}: {left} left\n"));
    let text = if decided { lines.collect() } else { "Cleared alone: no result.".to_owned() };
    out.print(&json!({ "standings": rows.collect::<Vec<_>>(), "decided": decided }), text)
}

pub(crate) fn rooms(out: Output, wait_ms: u64) -> anyhow::Result<()> {
    let (mut finder, start) = (Finder::start()?, Instant::now());
    while start.elapsed() < Duration::from_millis(wait_ms) {
        sleep(POLL);
        finder.poll();
    }
    finder.rooms().iter().try_for_each(|room| {
        let json =
            json!({ "name": room.name, "address": room.address, "needs_code": room.needs_code });
        out.print(&json, format!("{}  {}", room.address, room.name))
    })
}
