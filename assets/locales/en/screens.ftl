### What the screens say.

title = Lianliankan
close = Close
dismiss = OK
fewer = Less: { $what }
more = More: { $what }
kind-count =
    { $n ->
        [one] { $n } kind
       *[other] { $n } kinds
    }
closed-edges = Closed edges
limit-of = { $time } limit

## Mode

mode-journey = Journey
mode-daily = Daily
mode-classic = Classic
mode-countdown = Countdown
mode-puzzle = Puzzle
mode-drawn = Own board
mode-versus = Versus
mode-run = The Run
mode-relaxed = Relaxed
mode-words = Word pairs
mode-practice = Practice

## Difficulty

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-easy-note = There are always plenty of pairs to link.
difficulty-normal-note = Some pairs are easy to spot, and others take longer.
difficulty-hard-note = Only a few pairs can be linked at a time, so look closely.

## Shift

shift-none = Stay put
shift-down = Fall down
shift-up = Float up
shift-left = Slide left
shift-right = Slide right
shift-split-vertical = Slide apart, up and down
shift-gather-vertical = Meet from top and bottom
shift-split-horizontal = Slide apart, left and right
shift-gather-horizontal = Meet from the sides
shift-shear-horizontal = Top slides left, bottom right
shift-shear-vertical = Left slides down, right up
shift-outward = Spread outwards
shift-inward = Gather inwards

## Help used

help-used-none = No help
help-used-solution = Solution shown
help-used-hints =
    { $n ->
        [one] { $n } hint
       *[other] { $n } hints
    }
help-used-free-hints =
    { $n ->
        [one] { $n } free hint
       *[other] { $n } free hints
    }
help-used-reshuffles =
    { $n ->
        [one] { $n } reshuffle
       *[other] { $n } reshuffles
    }
help-used-undos =
    { $n ->
        [one] { $n } undo
       *[other] { $n } undos
    }

## Home

home-tagline = Link the pairs. Clear the board.
home-play = Play
home-continue = Continue
home-guided = With a short guide
home-pairs-left =
    { $n ->
        [one] { $n } pair left
       *[other] { $n } pairs left
    }
home-label = Home
home-about-classic = Beat your best time
home-about-relaxed = No clock, no losing
home-about-journey = 120 levels, with stars
home-about-daily = A new board each day
home-about-run = 13 boards on a few lives
home-about-versus = Friends or the computer
home-unfinished = Unfinished games
home-boards =
    { $n ->
        [one] { $n } board
       *[other] { $n } boards
    }
home-streak =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
home-large = Large text and tiles
home-no-clock = No clock, no hurry

## Board

board-label = Board
board-empty = empty
board-wall = wall
board-face-down = face down
board-place = row { $row }, column { $col }
board-cell = { $content }, { $place }
board-marked = { $face }, { $mark }
board-zoom-in = Zoom in
board-turned = The board is turned to fit the screen: { $name }
board-zoom-out = Zoom out

## Hud

hud-pairs = Pairs
hud-gold = Gold left
hud-pair-count = { $n }
hud-time = Time
hud-time-left = Time left
hud-score = Score
hud-best = Best
hud-to-beat = To beat
hud-pace = Pace
hud-ahead = Ahead
hud-behind = Behind
hud-combo = Combo
hud-combo-of = Combo { $n }
hud-hint = Hint
hud-reshuffle = Reshuffle
hud-undo = Undo
hud-redo = Redo
hud-pause = Pause
hud-reveal = Solution
hud-firecracker = Firecracker
hud-stop-revealing = Stop
hud-rewind = Back to last winnable
hud-tools = Help and pause
hud-added = +{ $seconds }s
hud-taken = −{ $seconds }s
hud-free = free

## Outlook

outlook-winnable = Winnable
outlook-lost = Dead end
outlook-searching = Checking
outlook-unknown = Not known

## Guide

guide-straight = Pick the two glowing tiles: a straight line joins them.
guide-one-turn = The line may turn a corner, through empty cells. Pick these two.
guide-two-turns = Two turns at most, and it may go round the outside. Then you are on your own!
guide-skip = Skip

## Comment

comment-matched =
    { $left ->
        [one] Matched: { $face }. { $left } pair left.
       *[other] Matched: { $face }. { $left } pairs left.
    }
comment-hinted = Hint: { $face }, at { $from } and { $to }.
comment-extra-turn = That line needs three turns. Two is the limit.
comment-out-of-reach = No line gets through between those two yet.
comment-struggling = Stuck? Try Hint or Reshuffle, above.
comment-struggling-in-puzzle = Stuck? Try Hint, above.
comment-unproven = This pair is a best guess, and free. It may not win the board.
comment-proved = Now it is certain: this pair keeps the board winnable.
comment-thinking = Looking for a winning move…
comment-hopeless = The board cannot be won from here.
comment-stuck = No move is left.
comment-burnt-out = A bomb has gone off, and the board is lost.
comment-fizzled = That bomb was a dud. No harm done.
comment-unwinnable = This board cannot be won as it was drawn.
comment-rescued = No move was left, so the tiles were reshuffled, free of charge.
comment-reshuffled = Reshuffled.
comment-undone = Undone.
comment-redone = Redone.
comment-flourish = { $n } in a row!

## Refusal

refusal-nothing-to-undo = There is nothing to undo.
refusal-nothing-to-redo = There is nothing to redo.
refusal-not-in-this-mode = This mode does not offer that.
refusal-not-enough-time = There is not enough time left to pay for that.
refusal-no-arrangement = No winnable way to arrange these tiles was found among the walls.
refusal-none-winnable = No winnable position is known to go back to.
refusal-too-long = This game has had all the help that its replay can hold.

## Pause

pause-title = Paused
pause-resume = Resume
pause-restart = Start over
pause-another = New board
pause-copy = Copy code { $code }
pause-copied = Copied: { $code }
pause-not-copied = The clipboard is not available. Here is the text: { $code }
left-game = Your last game: { $progress }
left-take-back = Go back to it
replace-title = You have an unfinished game
replace-title-of = { $name } began a game that is unfinished
replace-note = If you start a new one, this one counts as a loss.
replace-note-gentle = A new board takes its place.
replace-note-words = A new list takes its place, and the words that were missed will not come again.
replace-keep = Keep playing it
replace-drop = Give it up
forfeit-title = Show the solution?
forfeit-note = This puzzle will then not count as won, and another try at it counts as practice.
forfeit-keep = Keep thinking
forfeit-show = Show it

## Result

result-won = Board cleared!
result-gold = You got all the gold!
result-time-up = Time’s up
result-out-of-lives = No lives left
result-revealed = That was the solution
result-best-time = New best time!
result-best-score = New high score!
result-best-puzzle = Your best solve!
result-rank = Rank
result-bonus = Time bonus
result-own-best = Your own best!
result-board-best = The best on this board!
result-on-board = Best on this board: { $mark }
result-practised = You had seen this board before, so this game sets no record.
practised = Seen before
result-to-beat = Best: { $mark }
result-quicker = { $seconds } s quicker than your old best, { $mark }
result-slower = { $seconds } s off your best, { $mark }
result-more = { $n } more than your old best, { $mark }
result-fewer = { $n } short of your best, { $mark }
result-level = The same as your best, { $mark }
result-speed = Pairs a minute
result-combo = Longest combo
result-misses = Misses
result-another = New board
result-again = Again

## New game

new-game-mode = Mode
new-game-classic = Clear the board and beat your best time.
new-game-countdown = Two minutes. Quick matches score more.
new-game-puzzle = No clock, no reshuffle. Think it through.
new-game-relaxed = No clock, no score and no way to lose. Hints are free.
new-game-size = Board
new-game-small = Small
new-game-standard = Standard
new-game-large = Large
new-game-giant = Giant
new-game-custom = Custom
new-game-custom-note = Your rules
new-game-shapes = Shapes
new-game-shapes-note = A new one each game
new-game-shape = Shape: { $name }
new-game-surprise = Surprise me
new-game-tiles = { $name }, { $n } tiles
new-game-difficulty = Difficulty
new-game-level = Difficulty: { $name }
new-game-rows = Rows
new-game-cols = Columns
new-game-kinds = Kinds
new-game-minutes = Limit (minutes)
new-game-no-limit = None
new-game-whole = Rows, columns and kinds are whole numbers.
new-game-time = Write the limit in minutes, such as 2, 1.5 or 1:30.
new-game-outside = Lines may go round the outside
new-game-start = Start
new-game-more = More
new-game-back = Back
new-game-shift = After each match: { $name }

## Open

open-title = Open a board
open-field = Paste a board’s code, or its rows
open-note = You can also paste one at any time, or drop a file on the window.
open-file = Choose a file…

## Records

records-played = Played
records-streak = Streak
records-unaided = Best without help
records-replay = Replay
records-overall =
    { $played ->
        [one] { $played } game · { $rate } won · streak { $streak }, best { $best }
       *[other] { $played } games · { $rate } won · streak { $streak }, best { $best }
    }
records-trend = Your last { $games } games: best { $best }, latest { $last }
records-oldest = earlier
records-newest = latest
records-whose = Which games
records-recent = Recent games
records-everyone = Everyone’s best
records-mine = My best
records-practised = Best on a board you knew
records-boards =
    { $n ->
        [one] { $n } board
       *[other] { $n } boards
    }
records-board = Board
records-title = Records
records-empty = Finish a game, and it will be here.
records-none-won = No win yet.
records-setups = Mode and board
records-best-time = Best time
records-best-score = High score
records-today = Best today
records-average = Average of { $n }
records-won = { $rate } won
records-unfinished = Not finished
records-no-record = Seen before, so no record
records-help = Help used
records-name = Name
records-date = Date
records-export = Export…
records-import = Import…
records-afresh = Start afresh…
records-afresh-title = Start your records afresh?
records-afresh-note = Your best times and averages begin again. You keep your stars, your Daily streak and your collection, and you can bring the old records back at any time.
records-afresh-do = Start afresh
records-since = Since { $date }
records-restore = Bring the old records back

## Journey

journey-next = Next level
journey-coming = Next level:
journey-postcard = Finish the chapter
journey-done = { $name } is done!
journey-greetings = Greetings from { $name }
journey-opened = The road to { $name } is open.
journey-map = Map
journey-locked = Win the level before to open this one.
journey-shut = locked
journey-level = Level { $n }
journey-stars =
    { $n ->
        [one] { $n } star
       *[other] { $n } stars
    }
journey-within = within { $time }
journey-shift = New! After each match: { $name }.
journey-walls = New! Walls stay put, and lines must go round them.
journey-closed-edges = New! The edge is closed: no line goes round the outside.
journey-mark = New! { $rule }
journey-first = Hills and Rivers
wonder-title = Wonders
wonder-level = Wonders, level { $n }
ending-open = The end of the road
ending-first-title = You have reached the Moon Palace
ending-first = From a lotus pond to the moon, one pair at a time. The Jade Rabbit has poured the tea. Rest a while, and look back at the road.
ending-wonder-title = Happy New Year!
ending-wonder = The ice has thawed, the doors stand open, and the last firework is up. You are home in time for the feast.
ending-stars = Stars
ending-time = Your best times, together

## Daily

daily-streak = Day streak
daily-best-streak = Longest
daily-earlier = Earlier month
daily-later = Later month
daily-on-time = won on the day
daily-late = won later
daily-today = Everyone gets this same board today.
daily-past = A past day can be played, but does not mend a streak.
daily-share = Copy result
daily-month = This month: { $n } of { $total }

## Replay

replay-watch = Replay
replay-race = Race
replay-save = Save…
replay-play = Play
replay-speed = Speed
replay-position = Position
replay-you = You
replay-ghost = Ghost
replay-ahead = ahead { $seconds } s
replay-pairs-ahead =
    { $n ->
        [one] ahead { $n } pair
       *[other] ahead { $n } pairs
    }
replay-behind = behind { $seconds } s
replay-to-beat = To beat: { $mark }
replay-beat = You beat that game by { $seconds } s.
replay-beaten = That game was { $seconds } s quicker.
replay-tie = It’s a tie!
replay-beat-finish = You cleared the board, and the ghost did not.
replay-beaten-finish = The ghost cleared the board, and wins.
replay-beat-by = You beat the ghost, with { $by }.
replay-beaten-by = The ghost wins, with { $by }.
replay-by-points =
    { $n ->
        [one] { $n } point more
       *[other] { $n } points more
    }
replay-by-hints =
    { $n ->
        [one] { $n } hint fewer
       *[other] { $n } hints fewer
    }
replay-by-undos =
    { $n ->
        [one] { $n } undo fewer
       *[other] { $n } undos fewer
    }

## Versus

versus-way-computer = Computer
versus-way-host = Host a room
versus-way-join = Join a room
versus-way-computer-note = Race one to five rivals.
versus-way-host-note = Friends on your network join you.
versus-way-join-note = A friend has opened one.
versus-way-duo = One screen
versus-way-duo-note = Two of you, side by side.
versus-note-duo = These games enter no record.
versus-go-duo = Start
versus-note-computer = A race has no pause and no undo.
versus-note-host = Meant for a home network that you trust.
versus-note-join = The code is on the host’s screen.
versus-go-computer = Start
versus-go-host = Open the room
versus-go-join = Enter
versus-joining = Connecting…
versus-opponents = Rivals
versus-rival-count =
    { $n ->
        [one] { $n } rival
       *[other] { $n } rivals
    }
versus-strength = Strength
versus-strength-beginner = Beginner
versus-strength-skilled = Skilled
versus-strength-master = Master
versus-friends = Friends
versus-with-items = Items
versus-items-rule = Items: every { $n } quick matches in a row earn a hint, a reshuffle or an attack
versus-name = Your name
versus-address = Address
versus-code = Room code
versus-nearby = Rooms on your network
versus-seeking = Looking for rooms on your network. If none shows, type the address from the host’s screen.
versus-room-of = { $name }’s room
versus-invite = Friends choose Versus, then Join a room, and give this code.
versus-host = Host
versus-wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }
versus-ready = Ready
versus-not-ready = Not ready
versus-presence-away = Reconnecting
versus-presence-left = Left
versus-free-seat = Free seat
versus-add-computer = Add a computer player
versus-remove = Remove { $name }
versus-im-ready = I’m ready
versus-unready = Wait for me
versus-alone = Wait for a friend, or add a computer player.
versus-starts-when = The race starts when everyone is ready.
versus-get-ready = Get ready
versus-tools = Items and leaving
versus-pairs-left = left
versus-aim = Aim attacks at { $name }
versus-item-hint = Hint
versus-item-reshuffle = Reshuffle
versus-item-mirror = Mirror
versus-item-fog = Fog
versus-item-pairs = +2 pairs
versus-earned = You earned an item: { $item }
versus-thrown = Attack sent: { $item }
versus-a-rival = A rival
versus-struck-mirror = { $name } mirrored your board!
versus-struck-fog = { $name } fogged your board!
versus-struck-pairs = { $name } gave you two more pairs!
versus-hopeless = This board needs a reshuffle. It gets a free one when no move is left.
versus-one-item = −1 item
versus-refusal-none-left = You have none of those.
versus-refusal-not-in-this-mode = This race does not offer that.
versus-returning = The connection has dropped. Reconnecting…
versus-awaited = Waiting for { $name } to reconnect: they may have finished first.
versus-finish-alone = { $why } You can finish alone.
versus-leave = Leave
versus-stay = Stay
versus-leave-title = Leave?
versus-leave-loses = The race is still running. Leaving counts as a loss.
versus-leave-undecided = The host has yet to confirm your finish. If you leave now, it will not count.
versus-leave-closes = You are the host: the room closes for everyone.
versus-leave-room = You will leave the room.
versus-won = You win!
versus-lost = { $name } wins
versus-undecided = Finished alone in { $time }: neither a win nor a loss.
versus-rematch = Rematch
versus-to-lobby = Back to the room
versus-another = Another race
versus-same = The same board for everyone. The first to clear it wins.
versus-shared = One board, which you clear together.
versus-leads = Catch me!
versus-hit = Ouch!

## Players

players-title = Players
players-who = Who is playing?
players-nameless = Player
players-name = Name
players-add = Add as a new player
players-rename = Use as my name
players-note = Each player has their own Journey, streak and figures.
players-picture = Picture
players-merge = Merge…
players-delete = Delete…
players-cancel = Cancel
players-merge-title = Give { $name }’s games to another player?
players-merge-into = Merge into
players-merge-do = Merge
players-delete-title = Delete { $name }?
players-delete-note = Their games leave the records.
players-delete-do = Delete
players-undoable = You can undo this under Players at any time.
players-former = Removed players
players-deleted = deleted
players-merged = merged into { $name }
players-restore = Bring back

## Settings

settings-title = Settings
settings-language = Language
settings-system = System
settings-tiles = Tiles
settings-animals = Animals
settings-food = Food
settings-mahjong = Mahjong
settings-symbols = Symbols
settings-toys = Toys
settings-travel = Travel
settings-backdrop = Scenery and music
settings-lake = Lake
settings-garden = Garden
settings-peaks = Peaks
settings-theme = Theme
settings-light = Day
settings-dark = Night
settings-effects = Effects
settings-music = Music
settings-mute = Mute
settings-calm = Less motion
settings-lamp = Show whether the board is winnable
settings-text-size = Text size
settings-large-tiles = Large tiles
settings-hide-clock = Hide the clock where there is no limit
settings-show-pace = Show whether I am ahead of my best

## Help

help-title = How to play
help-rule = Pick two tiles with the same face. They go if a line with at most two turns joins them through empty cells. Clear the board to win.
help-straight = Straight
help-one-turn = One turn
help-two-turns = Two turns, outside too
help-three-turns = Three is too many
help-tips = Good to know
help-fair = Every board that the game deals or reshuffles can be won, and hints keep it that way.
help-costs = A hint costs { $hint } seconds, a reshuffle { $reshuffle } and an undo { $undo }. When no move is left, the reshuffle is free.
help-combo = A pair scores { $points }. Match again within { $seconds } seconds to multiply that, up to { $most } times.
help-bonus = With a time limit, each second left at the end scores { $points }.
help-twins = Right-click a tile, or press and hold it, to light up its twins.
help-twins-touch = Press and hold a tile to light up its twins.
help-credits = Lianliankan { $version }, MIT licence. Emoji art: Fluent Emoji by Microsoft (MIT). Icons: Lucide (ISC). Fonts: Fredoka, Nunito and LXGW WenKai TC (OFL).

## Keys

keys-title = Keyboard
keys-move = Move
keys-leap = Skip gaps
keys-pick = Pick a tile
keys-twin = Next twin
keys-zoom = Zoom a large board
keys-paste = Paste a board
keys-space = Space
keys-action-hint = Hint
keys-action-reshuffle = Reshuffle
keys-action-undo = Undo
keys-action-redo = Redo
keys-action-pause = Pause
keys-action-mirror = Race: mirror
keys-action-fog = Race: fog
keys-action-pairs = Race: two pairs
keys-action-another = New board at once
keys-action-new-game = Choose a board
keys-action-open = Open a file
keys-action-copy = Copy the code
keys-action-mute = Mute
keys-action-full-screen = Full screen
keys-action-help = This page

## The Run

run-about = Thirteen boards, each larger than the last, and each sliding another way.
run-rule-bar = The bar drains, and each match refills a little.
run-rule-lives = An empty bar costs a life.
run-rule-reward = After each board, you pick one of three gifts.
run-rule-firecracker = A long combo earns a firecracker, which clears a few pairs.
run-pace = Pace
run-without-gifts = Old rules
run-easy = Plenty of time, and more lives.
run-normal = Keep moving, and you will get far.
run-hard = Few get to the end.
run-stage = Stage
run-stage-of = Stage { $n }
run-lives = Lives
run-one-life = −1 life
run-cleared = Stage { $n } cleared!
run-life-earned = +1 life
run-hint-earned = +1 hint
run-next = Next: { $name }
run-take = Pick a gift
run-gifts = Your gifts: { $names }
run-bang = Bang!
run-charged = You earned a firecracker! Set it off whenever you like (B).
run-charge = A combo of { $n } earns a firecracker.
run-go = Start stage { $n }
run-won = You finished the Run!
run-another = New Run
run-restart = From stage 1
run-furthest = Furthest stage
run-empty-bar = Time ran out. That cost a life, and the tiles were reshuffled.
run-no-move = No move was left. That cost a life, and the tiles were reshuffled.
run-reshuffle = Reshuffled, for a life.
run-urgent = Time is running out!
run-hopeless = This board will run out of moves. Play on, or reshuffle now.
run-no-hint = No hints are left.
run-last-life = A reshuffle would cost your last life.
gift-life = A life
gift-life-note = One more life.
gift-hints = Hints
gift-hints-note = Four more hints.
gift-longer-bar = Longer bar
gift-longer-bar-note = 12% more time on every board.
gift-refill = Top-up
gift-refill-note = Each match adds an extra 0.5 s.
gift-wider-combo = Easier combos
gift-wider-combo-note = 0.6 s longer to keep a combo going.
gift-wager = High stakes
gift-wager-note = 6 more points a pair, but 12% less time.
gift-thrift = Time is money
gift-thrift-note = 2 more points for each second left.
gift-short-fuse = Quick spark
gift-short-fuse-note = A firecracker takes one match less to earn.
gift-big-bang = Bigger bang
gift-big-bang-note = A firecracker clears two more pairs.

## Relaxed

relaxed-cleared = Boards cleared
relaxed-count =
    { $n ->
        [one] { $n } board so far
       *[other] { $n } boards so far
    }
relaxed-kept = Your collection has { $n } of these { $total } pictures.
relaxed-next = Next board
relaxed-change = Choose a game…

## Special tiles

marks-title = Special tiles
marks-with = Special tiles: { $rule }
marks-all = All special tiles
mark-ice = Ice
mark-ice-rule = Ice melts when a tile beside it is matched.
mark-ice-gone = Ice melted.
mark-crate = Crate
mark-crate-rule = A crate blocks lines until a tile beside it is matched.
mark-crate-gone = A crate broke.
mark-lock = Lock
mark-lock-rule = Locks open when every key is matched.
mark-lock-gone = The locks opened.
mark-key = Key
mark-key-rule = A tile with a key is matched like any other.
mark-key-gone = Key taken.
mark-face-down = Face down
mark-face-down-rule = Pick a face-down tile to see it. A match beside it turns it up.
mark-face-down-gone = A tile turned up.
mark-gold = Gold
mark-gold-rule = Match every gold tile to win. The rest may stay.
mark-gold-gone = Gold taken.
mark-fuse = Bomb
mark-fuse-rule = Match a bomb within the number of moves that it shows.
mark-fuse-gone = A bomb is defused.
mark-fuse-of =
    { $n ->
        [one] bomb, { $n } move left
       *[other] bomb, { $n } moves left
    }

## The shelf

shelf-title = Collection
shelf-badges = Badges
shelf-earlier = Previous page
shelf-later = Next page
shelf-spring = Spring and Summer
shelf-autumn = Autumn and Winter
shelf-zodiac = The Twelve Animals
shelf-flowers = Flowers of the Months
shelf-earned = Earned.
shelf-not-yet = Not yet.
shelf-new = For your collection: { $names }
prize-tiles = { $name } tiles
prize-scenery = { $name } scenery and music
prize-opened = Yours now, for any game. It is in Settings.
prize-next =
    { $n ->
        [one] Win { $n } more star to unlock { $name }
       *[other] Win { $n } more stars to unlock { $name }
    }
prize-use = Use it
prize-in-use = In use
shelf-medals = Medals for the Daily
shelf-medals-note = Ten boards of a month earn bronze, twenty silver, and all of them gold. Past days count too.
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
feat-first-win = First Steps
feat-first-win-note = Win a game
feat-regular = A Regular
feat-regular-note = Win 50 games
feat-veteran = Old Hand
feat-veteran-note = Win 500 games
feat-unaided = Own Two Eyes
feat-unaided-note = Win 10 games without help
feat-self-reliant = Self-Reliant
feat-self-reliant-note = Win 100 games without help
feat-unbeaten = Unbeaten
feat-unbeaten-note = Win 10 games in a row
feat-quick = Quick Hands
feat-quick-note = Clear a standard Classic board in under 2:00
feat-lightning = Lightning
feat-lightning-note = Clear a standard Classic board in under 1:15
feat-large = Room to Roam
feat-large-note = Clear a board of 144 tiles or more
feat-giant = Mountain Mover
feat-giant-note = Clear a giant board
feat-hard = The Hard Way
feat-hard-note = Win 10 hard boards
feat-every-shift = Every Which Way
feat-every-shift-note = Win under all 13 ways of sliding
feat-collector = Collector
feat-collector-note = Clear 20 different shapes
feat-every-mark = Bag of Tricks
feat-every-mark-note = Win with each of the six special tiles
feat-beat-the-clock = Beat the Clock
feat-beat-the-clock-note = Clear a Countdown board
feat-thinker = Thinker
feat-thinker-note = Solve 10 new puzzles without a hint
feat-first-chapter = On the Road
feat-first-chapter-note = Win 10 levels of Hills and Rivers
feat-journeys-end = To the Moon
feat-journeys-end-note = Finish Hills and Rivers
feat-journey-stars = A Sky of Stars
feat-journey-stars-note = Earn every star of Hills and Rivers
feat-thaw = The Thaw
feat-thaw-note = Win 10 levels of Wonders
feat-wonders-end = Home for the Feast
feat-wonders-end-note = Finish Wonders
feat-wonder-stars = Wonder of Wonders
feat-wonder-stars-note = Earn every star of Wonders
feat-week = A Full Week
feat-week-note = Win the daily boards of seven days in a row
feat-hundred-days = A Hundred Days
feat-hundred-days-note = Win 100 daily boards
feat-halfway = Past Halfway
feat-halfway-note = Reach stage 7 of a Run
feat-run-won = All Thirteen
feat-run-won-note = Finish a Run
feat-hard-run-won = Nerves of Steel
feat-hard-run-won-note = Finish a Run at the hard pace
feat-unhurried = Unhurried
feat-unhurried-note = Clear 25 Relaxed boards
feat-master-beaten = Giant Killer
feat-master-beaten-note = Beat a Master computer player
feat-good-company = Good Company
feat-good-company-note = Race a friend

## The workshop

workshop-title = Workshop
workshop-boards = My boards
workshop-boards-note = You can also paste a board here, or drop its file. Your boards appear under Shapes in every set-up.
workshop-boards-note-touch = Your boards appear under Shapes in every set-up.
workshop-pictures = Pictures
workshop-pictures-note = Play with your own photos: choose some, or drop them on the window. Small copies are kept, so the originals may move.
workshop-pictures-note-touch = Play with your own photos. Small copies are kept here, and nothing is sent anywhere.
workshop-lists = Word pairs
workshop-lists-note = Link each word with its meaning. Paste a list here, or open CSV, text, Excel or Anki files.
workshop-lists-note-touch = Link each word with its meaning. You can open CSV, text, Excel or Anki files.
workshop-deleted = Deleted
workshop-deleted-note = Whatever was deleted stays here until you delete it for good.
deleted-picture = One picture from this album
deleted-album =
    { $n ->
        [one] Album of { $n } picture
       *[other] Album of { $n } pictures
    }
deleted-draft = Draft
workshop-name = Name
workshop-untitled = No name
workshop-sample = Sample
workshop-edit = Edit
workshop-keep = Keep
workshop-draft = Go on with the draft
workshop-delete = Delete “{ $name }”
workshop-moved = “{ $name }” is now under Deleted, and can be brought back.
workshop-delete-for-good = Delete for good
workshop-delete-note = It goes for everyone on this computer, and cannot be brought back. Your records stay.
workshop-discard = Discard the draft?
workshop-discard-yes = Discard
workshop-discard-note = You have begun another, and have not kept it. It will go under Deleted.
workshop-incomplete = Some could not be read, or come from a newer version. Their files are left as they are.
either-title = An outline, or a board?
either-note = It may only show where the tiles go, or it may be meant with the very faces that it has.
either-outline = Deal faces into it
either-board = Play it as written
editor-title = Editor
editor-new = Draw a board
editor-how = Click or drag to paint. With keys: arrows, Space, and Shift with an arrow.
editor-how-touch = Tap or drag to paint.
editor-tool = Brush: { $name }
editor-tile = Tile
editor-gap = Gap
editor-wall = Wall
editor-mirror = Mirror
editor-mirror-none = Off
editor-mirror-across = Across
editor-mirror-down = Down
editor-mirror-both = Both
editor-faces = Faces
editor-dealt = Dealt for me
editor-placed = I place them
editor-face = Face: { $name }
editor-fuse = Moves on a bomb
editor-try = Try it
editor-back = Back to the editor
editor-trial = A trial enters no record, and leaves your games as they are.
editor-trial-label = Trial · Nothing is recorded
editor-copy = Copy as text
editor-export = Save as a file…
editor-tiles-dealt = { $n } tiles, dealt
editor-tiles-placed = { $n } tiles, placed
album-add = Add pictures…
album-add-folder = Add a folder…
album-count = { $n ->
    [one] { $n } picture
   *[other] { $n } pictures
}
album-picture = Picture { $n }
album-use = Use these pictures in my games
album-in-use = Own pictures
album-none = Not in use
album-note = New solo games take them, filled up from the tile set. Those games enter no table of records.
album-no-table = Games with your own pictures set no record.
album-crop = Drag the square, or use the arrow keys.
album-crop-touch = Drag the square.
album-zoom = Zoom
album-remove = Take it out
album-importing = Adding pictures
album-progress = Picture { $n } of { $total }
words-new = Type or paste a list
words-how = Type a pair in each row. Tab and Enter go on to the next cell. You can paste cells or lines too.
words-how-touch = Type a pair in each row, or paste several lines.
words-check = If the pairs look wrong, change how they are read.
words-encoding = Encoding
words-separator = Between the columns
words-sheet = Sheet
separator-tab = Tabs
separator-comma = Commas
separator-semicolon = Semicolons
separator-bar = Bars, as in Markdown
separator-colon = Colons
separator-space = Spaces
separator-typed = Typed lines, as in a = b
encoding-simplified = Simplified Chinese
encoding-traditional = Traditional Chinese
encoding-japanese = Japanese
encoding-korean = Korean
encoding-western = Western European
encoding-vietnamese = Vietnamese
words-heading = The first row is a heading
words-parts = Part (a list holds { $n } pairs)
words-part-kept = Part { $n } is kept. Here is the next.
words-remove = Remove row { $n }
words-row-half = Row { $row } has only one side.
words-row-long = Row { $row } has a side of more than { $n } characters.
words-too-many = Nothing was pasted, since a list holds at most { $n } pairs.
words-too-wide = A list has two columns, so the pasted cells beyond them were left out.
words-matched = Matched
records-importing = Importing boards, albums and lists
words-front = Front
words-back = Back
words-swap = Swap sides
words-preview = The pairs that were read
words-count = { $n ->
    [one] { $n } pair
   *[other] { $n } pairs
}
words-more = And { $n } more.
words-per-board = Pairs on a board
words-shuffled = Random order
words-clock = Show the clock
words-export = Save for a class…
words-known = Known
words-status = { $name } · board { $n } · link each light tile with its dark one
words-wrong = Those two do not belong together.
words-progress = { $n } of { $total } known
words-flawless = Not one slip.
words-coming-back = These will come again:
words-done = List finished!
words-to-practise = Worth practising:
words-practise = Practise these

## Review

review-title = Review
review-graph = Time for each pair
review-best = Best other game, { $time }
review-seconds = { $seconds } s
review-pair = Pair { $n } of { $total }
review-number = Pair { $n }
review-options = Show the open pairs ({ $n })
review-open-of = Open pair { $n } of { $total }
review-open-pair = This pair could be linked
review-earlier = Earlier pair
review-later = Later pair
review-played = Played
review-played-easiest = Played, and the easiest to see
review-easiest = The easiest to see
review-keeper = This would have kept it winnable
review-longest = Longest searches
review-working = Checking each position…
review-sound = Every move kept the board winnable.
review-lost-at-once = After the first pair the board could not be won. We cannot tell whether it could before.
review-lost-somewhere = The board was lost on the way, but we cannot tell by which move.
review-open = No wrong move was found, though some positions were too hard to work out.
review-turn = Pair { $n } lost the board
review-cause-burnt-out = It let a bomb go off.
review-cause-no-move = It left no pair that could be joined.
review-cause-wrong-twins = These two needed other partners: every way on from there gets stuck.
review-cause-slid = Once the tiles had slid, every way on gets stuck.
review-cause-marks = With the special tiles that were left, every way on fails.
review-try = Try from here
review-empty = No pair was matched in this game.
habits-title = Train your eye
habits-about = From your latest timed games: how quickly you see each sort of pair.
habits-wanting =
    { $n ->
        [one] Finish { $n } more timed game to see which pairs you are slow to find.
       *[other] Finish { $n } more timed games to see which pairs you are slow to find.
    }
habits-two-turns = Two turns
habits-round-the-edge = Round the outside
habits-far-apart = Far apart
habits-few = Too few of these so far to say.
habits-slow = These take you { $percent }% longer than other pairs.
habits-fine = You are not slow to see these.
drill-start = Drill for a minute
drill-found = { $n } found
drill-over = The minute is up. Pairs that a hint showed do not count.
drill-again = Once more

## Sharing

challenge-send = Challenge a friend
challenge-reply = Reply with your time
challenge-copied = Copied. Paste it into a chat; your friend pastes it into the game.
challenge-reply-copied = Copied. Paste it into the chat, and your friend will see who won.
challenge-beat = You beat { $name } by { $seconds } s.
challenge-beaten = { $name } was { $seconds } s quicker.
challenge-title = { $name } challenges you
challenge-friend = A friend
challenge-you = You
challenge-to-beat = Time to beat
challenge-how = You play the same board. The clock waits for Start.
challenge-winner = Winner: { $name }, by { $seconds } s
challenge-play = Play this board
share-title = Share
share-reply = Reply
share-name = Your name, for your friend to see
card-save = Save the picture…
card-copy = Copy the picture
card-scan = Scan to play this board
link-scan = Scan this with a phone’s camera to play. There is nothing to install.
link-no-code = This is too long for a QR code. Send it as a link or a file.
link-no-link = This is too long for a QR code or a link. Send it as a file.
link-copy = Copy the link
link-send = Send the link
link-copied = Copied. Paste it into a chat. The link opens on any phone or computer.
browser-elsewhere = The game is open in another tab.
browser-failed = The game has stopped. What it had saved is safe.
browser-go-on = Go on here
browser-full = The browser’s storage is full. Play on; the game saves as soon as there is room.
browser-failing = The browser is not saving just now. Play on; the game keeps trying.
browser-forbidden = This browser lets the game store nothing. Records last until the page closes, unless you export them.
browser-keep = Keep your records
browser-keep-why = Your records are in this browser, and nowhere else. A browser may clear them: Safari does after seven days without a visit.
browser-install = Add to the home screen
browser-install-how = In the browser’s menu, choose “Add to Home screen” or “Install”. Inside a chat program, first choose “Open in browser”.
browser-install-apple = Tap Safari’s Share button, then “Add to Home Screen”. The game there starts with no records, so export them here and import them there.
browser-export = Keep a copy
browser-export-how = An export is one file with everything. Import it here, on another phone, or in the game on a computer.
card-copied = The picture is copied.
card-not-copied = The clipboard does not take the picture. Save it instead.

## Two at one screen

duo-race = Race
duo-together = Together
duo-controls = Playing with
duo-controls-mouse = Keys and mouse
duo-controls-keys = Keys
duo-controls-touch = Touch
duo-head-start = Head start for player { $n }
duo-player = Player { $n }
duo-keys-left = W A S D and Space
duo-keys-right = Arrows and Enter
duo-keys-all = Arrows and Space
duo-item-left = item: Q
duo-item-right = item: Backspace
duo-unproven = This board may be lost. A reshuffle is free.
duo-by-mouse = Mouse
duo-by-touch = Touch
duo-cleared = Cleared together!
