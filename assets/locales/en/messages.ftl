### What the backend and llk tell a player: mistakes, trouble and news.

## Board files

file-too-large = This is larger than 1 MiB, the limit for a board file.
file-no-grid = There are no rows of tiles in it.
file-spreadsheet = This is a spreadsheet or an archive, not text. Save the sheet as CSV, or copy its cells and paste them here.
file-unclosed = The array is not closed, so its end seems to be cut off. Copy it again, up to its last bracket.
file-cell = “{ $text }” is not a cell. Write a kind from 1 to 42, “.” for an empty cell or “#” for a wall.
file-fuse = “{ $text }” is no bomb. Write the kind, f, and 1 to 999 moves, as in 7f12.
file-no-key = There is a lock here, and no key on the board. Add one, as in 7k.
file-ragged = This row has { $found } cells, but the other rows have { $expected }.
file-odd-kind = Kind { $kind } occurs an odd number of times ({ $count }), so one tile has no twin.
file-kinds = It has { $count } different faces, and a board has at most 42.
file-outline = This is an outline, with no faces yet. Fill it first, with “llk deal --shape”.
file-stacked = This is a stacked mahjong layout, which is another game. Lianliankan is played on one flat layer.
file-shift = “{ $name }” is not a shift. Choose one of: { $all }.
file-paths = “paths” is “outside” or “inside”, not “{ $name }”.
file-key = “{ $key }” is not a setting. Write “shift: …” or “paths: …” on a line of its own.
file-conflict = “{ $key }” is set twice, to different values.
file-line = Line { $line }: { $cause }

## Board codes

code-character = A board code never contains { $character }.
code-length = A board code has 12 to 21 letters and digits; this one has { $n }.
code-mistyped = This board code has a typing mistake: its check character does not match.
code-newer = This board code comes from a newer version of the game. Update to play it.
code-several = This text has more than one board code. Paste only the one to play.
code-none = This text holds no board and no board code. A code looks like 1000-009K-PZ4D.

## Setting a game up

recipe-rows = A board has 2 to 40 rows, not { $n }.
recipe-cols = A board has 2 to 60 columns, not { $n }.
recipe-kinds = A board has 1 to 42 kinds of tile, not { $n }.
recipe-shape-size = A shaped board has the rows and columns of its shape.
recipe-too-many-kinds = This board holds { $pairs } pairs, too few for { $kinds } kinds. Choose at most { $pairs } kinds, or a larger board.
setup-limit = A time limit is between 5 seconds and 99 minutes.
setup-level = There is no such level.
setup-marks = Special tiles go with Classic, Puzzle and Relaxed.
setup-unfillable = The dealer finds no way to fill this outline so that it can be won. Take away some walls.
setup-too-much-ice = The dealer finds no way to fill this outline so that it can be won. Take away some ice.
setup-too-many-crates = The dealer finds no way to fill this outline so that it can be won. Take away some crates.
setup-too-many-locks = The dealer finds no way to fill this outline so that it can be won. Take away some locks.
setup-too-many-fuses = The dealer finds no way to fill this outline so that it can be won. Take away some bombs.
setup-too-many-marks = The dealer finds no way to fill this outline so that it can be won. Take away some special tiles.
setup-outline = Own boards go with Classic, Puzzle, Relaxed and Versus.
setup-date = There is no such date.
setup-not-open = This board is not open yet.
setup-race-board = A race is on a board of at most 600 cells, such as 20×30.
setup-not-dealt = This board was drawn by hand. Open its file to play it.

## Replays

replay-too-long = This replay is longer than any real game can be, or larger than 32 MiB.
replay-damaged = This replay is damaged, at line { $line }.
replay-newer = This replay comes from a newer version of the game. Update to watch it.
replay-illegal = This replay is not of a real game: its action { $number } is against the rules.
replay-wrong-board = This replay is not of a real game: its board is not the one that its code deals.
replay-wrong-result = This replay is not of a real game: its time or score does not add up.
replay-missing = No replay of this game is kept here.
replay-saved = Replay saved.

## Rooms

room-address = That is not an address on this network. The host's screen shows one, like 192.168.1.20.
room-none = No room is open at that address.
room-no-answer = Nothing answers at that address. Are both computers on the same network? A Windows host must let the game through its firewall, on public networks too.
room-not-permitted = This Mac cannot reach that address. Allow Lianliankan under System Settings, Privacy & Security, Local Network; if it is allowed, check the address.
room-discovery = This computer cannot look for rooms. Type the room's address instead.
room-host-newer = The host has a newer version of the game. Update yours to join.
room-host-older = The host has an older version of the game. Ask the host to update.
room-wrong-code = That is not the room's code. It is on the host's screen.
room-too-many-guesses = Too many wrong codes. Try again in a minute.
room-full = The room is full: it has six players.
room-racing = A race is on in that room. Join when it is over; if you were in it, try again in a few seconds.
room-removed = The host has taken you out of the room.
room-replaced = Your seat has been taken over from another connection.
room-dismissed = The host could not accept what this game sent, and closed the connection.
room-not-a-host = What answers at that address is not a Lianliankan room.
room-host-gone = The host has gone.
room-seat-lost = The connection was down for too long, and the room has gone on without you.
room-already-left = You have left this race. Join again when it is over.
room-cut-off = The host has been out of reach for 30 seconds.
room-cannot-open = Cannot open a room: { $error }
room-leave-first = Leave the race first.
racer-nameless = Player
# Six names, with spaces between them.
racer-computers = Panda Tiger Parrot Monkey Dolphin Rabbit

## Opening, importing and exporting

board-no-tiles = This board has no tiles.
drop-empty = No file came with that. Save it to a folder first, and then drop it here.
drop-one-at-a-time = Not opened, since only one game or list opens at a time.
import-too-large = It is no export of this game, and larger than 64 MiB, the limit for other files.
import-newer = It comes from a newer version of the game. Update, then import it.
import-no-records = It holds no Lianliankan records.
cannot-write = Cannot write it: { $cause }.
cannot-read = Cannot read it: { $cause }.
about-file = { $name } – { $cause }
io-not-found = it does not exist
io-folder = it is a folder
io-denied = permission is denied
io-read-only = the disk is read-only
io-full = the disk is full
io-held = another program is using the file
io-other-window = another window has the records open
io-other = the system says “{ $error }”
export-done = Games exported: { $games }.
import-done = New games imported: { $added }.
import-partial = The file is damaged, so only part of it could be read.
import-whose = { $name }: { $games }.
import-unfinished = Unfinished games: { $count }.
import-only-bests = This file holds only best times. For all games, use Export on the other computer.
import-bad-replays = Replays that could not be read: { $count }.
import-bad-games = Unfinished games that could not be read: { $count }.
import-too-many-players = It names more than 1,000 players, the limit for an import.
two-sentences = { $first } { $second }

## Stored data

setting-invalid = That is not a valid setting.
player-name-taken = Another player has that name.
player-name-former = A removed player has that name. Bring them back, or choose another.
player-unknown = There is no such player.
player-only = Add another player before deleting the only one.
player-restored = { $name } is back, with all their games.
players-unread = Players cannot be changed until the records can be read and saved again.
cannot-save = Cannot save: { $cause }. Play on; the game saves as soon as it can.
saved-again = Everything is saved again.
game-damaged = The unfinished game could not be read, so its file is kept aside; your records are not affected.
game-unreadable = An unfinished game cannot be read just now: { $cause }. It is left as it is, and comes back as soon as it can be.
game-newer = An unfinished game comes from a newer version, so it stays untouched. Update to go on with it.
profile-newer = Your records come from a newer version of the game, so they stay untouched and new games are saved beside them; please update.
profile-damaged = Your records file was damaged, so it has been kept aside and all that could be saved is back (games recovered: { $games }).
profile-missing = Your records file was missing, so it has been restored from its backup (games recovered: { $games }).
copy-games-found = Another program has added to your records, as a backup or sync tool does. Games taken in: { $games }.
copy-game-found = Another program left a copy of an unfinished game. No move of either is lost.

## The workshop

sketch-no-tiles = Paint at least two tiles.
sketch-no-key = A lock needs a key somewhere on the board.
sketch-untwinned = Each face must be there an even number of times. The ringed ones are not.
sketch-spare = The number of places is odd, so one stays empty.
picture-unknown = This is no JPEG, PNG or WebP picture.
picture-heic = HEIC cannot be read here. Export it as JPEG from your photo app, or set an iPhone to Settings › Camera › Formats › Most Compatible.
picture-too-large = This is above the limit of { $megapixels } megapixels or { $mebibytes } MiB.
picture-too-heavy = Opening this would take too much memory. Save it smaller, or as a JPEG that is not progressive.
picture-damaged = The picture is damaged or cut short.
picture-repeated = The album has this picture already.
pictures-none = That folder has no JPEG, PNG or WebP pictures.
pictures-added = Pictures added: { $n }.
pictures-full = An album holds { $n } pictures; left out: { $left }.
album-full = An album holds { $n } pictures. Take one out to make room.
list-too-large = This is larger than a list may be: { $mebibytes } MiB, and 32 MiB for a spreadsheet when unpacked.
list-too-long = A list has at most { $n } pairs. Split it into several.
list-too-many-rows = This has more than { $n } rows. Split it into several files.
list-no-pairs = No pairs were found. Write one pair to a line, as in “apple = 苹果”, or use two columns.
list-one-column = This list has only one column. Each word needs its other side, as in “apple = 苹果”.
list-of-pictures = One side of these cards is a picture. A word list needs text on both sides.
list-no-such-sheet = This workbook has no such sheet.
list-not-text = This cannot be read as text. Choose another encoding, or save it as “CSV UTF-8” or .xlsx.
list-other-spreadsheet = This is not an .xlsx file, or it has a password. Save it as .xlsx or CSV. From Anki, export “Notes in Plain Text”.
list-one-side = Lines that are left out, as they have only one side: { $lines }.
list-long-side = Lines that are left out, as a side has more than { $n } characters: { $lines }.
list-one-sheet = Only the sheet “{ $name }” was read.
list-unformatted = Check these lines, where a date or a number is written more plainly than the spreadsheet shows it: { $lines }.
list-heading = Line { $line } was taken as the headings.
list-titles = Lines that are left out, as they hold a title or no words: { $lines }.
list-other-columns = Columns that are left out: { $columns }.
list-numbers = The numbers or bullets before the words were taken off.
list-dictionary = Pronunciations and parts of speech were taken off.
list-markup = Formatting, sounds, pictures, ruby and cloze marks were taken off.
list-repeated-front = Each back began with its front again, which was taken off.
list-english = English and Chinese
list-pinyin = Characters and Pinyin
list-times = Times tables
workshop-damaged = The file is damaged, or was cut short.
workshop-newer = This comes from a newer version of the game. Please update.
workshop-missing = That is no longer in the workshop.
workshop-saved = The file is saved.
import-items = New in the workshop: { $count }.
export-incomplete = Part of the workshop could not be read, and is not in the export.
import-bad-items = Boards, albums or lists that could not be kept: { $count }.

## Reviews and challenges

review-too-long = This game has more than { $n } matches, which is too many to review.
challenge-from = Lianliankan: { $name } cleared a board in { $time }. Can you beat that? Paste all of this into the game.
challenge-plain = Lianliankan: can you beat { $time }? Paste this into the game.
challenge-answer = Lianliankan: I took { $time } against your { $other }. Paste all of this into the game to see who won.
challenge-link-from = Lianliankan: { $name } cleared a board in { $time }. Can you beat that? Open the link to play.
challenge-link-plain = Lianliankan: can you beat { $time }?
challenge-link-answer = Lianliankan: I took { $time } against your { $other }. See who won:
challenge-not-won = Only a game that was won makes a challenge.
challenge-no-code = This board has no code, so it makes no challenge. Share its replay instead.
challenge-none = There is no challenge in this text.
challenge-garbled = This challenge has a wrong or a missing character. Copy the whole message again.
challenge-several = There are several challenges in this text. Paste one alone.
link-cut = This link is cut short or changed, or it is not one of this game's. Ask for the whole link again.
link-too-long = This link holds more than a link may. Ask for it as a file.
