### What the backend and llk tell a player: mistakes, trouble and news.

## Board files

file-too-large = 内容超过了棋盘文件的上限 1 MiB。
file-no-grid = 里面没有找到棋盘。
file-spreadsheet = 这是电子表格或压缩包，不是文本。请把表格另存为 CSV，或复制其中的格子再粘贴到这里。
file-unclosed = 数组没有闭合，末尾像是被截断了。请重新复制，直到最后一个括号。
file-cell = “{ $text }”不是有效的格子。图案写 1 到 42，空格写“.”，墙写“#”。
file-fuse = “{ $text }”不是有效的炸弹。请写图案、f 和步数（1 到 999），例如 7f12。
file-no-key = 这里有锁，但棋盘上没有钥匙。请加一把，例如 7k。
file-ragged = 这一行有 { $found } 格，其他行却有 { $expected } 格。
file-odd-kind = 图案 { $kind } 出现了奇数次（{ $count } 次），有一张牌无法配对。
file-kinds = 里面有 { $count } 种图案，而棋盘最多只能有 42 种。
file-outline = 这只是轮廓，还没有图案。请先用“llk deal --shape”发牌。
file-stacked = 这是多层堆叠的麻将牌型，属于另一种游戏。连连看只有平铺的一层。
file-shift = 没有“{ $name }”这种移动方式（shift）。可以选：{ $all }。
file-paths = “paths”只能是“outside”或“inside”，不能是“{ $name }”。
file-key = 没有“{ $key }”这项设置。请把“shift: …”或“paths: …”单独写成一行。
file-conflict = “{ $key }”设置了两次，而且不一致。
file-line = 第 { $line } 行：{ $cause }

## Board codes

code-character = 棋盘编号里不会有 { $character }。
code-length = 棋盘编号有 12 到 21 个字母和数字，这个有 { $n } 个。
code-mistyped = 这个棋盘编号输错了：校验字符对不上。
code-newer = 这个棋盘编号来自更新的版本，请先升级游戏。
code-several = 这段文字里有不止一个编号。请只粘贴想玩的那一个。
code-none = 这段文字里既没有棋盘，也没有编号。编号的样子是 1000-009K-PZ4D。

## Setting a game up

recipe-rows = 棋盘应有 2 到 40 行，不能是 { $n } 行。
recipe-cols = 棋盘应有 2 到 60 列，不能是 { $n } 列。
recipe-kinds = 图案应有 1 到 42 种，不能是 { $n } 种。
recipe-shape-size = 造型棋盘的行数和列数由造型决定。
recipe-too-many-kinds = 这个棋盘只有 { $pairs } 对牌，放不下 { $kinds } 种图案。请选不超过 { $pairs } 种，或换更大的棋盘。
setup-limit = 限时应在 5 秒到 99 分钟之间。
setup-level = 没有这一关。
setup-marks = 特殊牌只能用于经典、解谜和休闲。
setup-unfillable = 找不到能通关的发牌方法。请去掉一些墙。
setup-too-much-ice = 找不到能通关的发牌方法。请去掉一些冰块。
setup-too-many-crates = 找不到能通关的发牌方法。请去掉一些木箱。
setup-too-many-locks = 找不到能通关的发牌方法。请去掉一些锁。
setup-too-many-fuses = 找不到能通关的发牌方法。请去掉一些炸弹。
setup-too-many-marks = 找不到能通关的发牌方法。请去掉一些特殊牌。
setup-outline = 自制棋盘只能用于经典、解谜、休闲和对战。
setup-date = 没有这个日期。
setup-not-open = 这一局还没有开放。
setup-race-board = 对战的棋盘不能超过 600 格，例如 20×30。
setup-not-dealt = 这是手绘的棋盘，请打开它的文件来玩。

## Replays

replay-too-long = 这个回放比任何真实对局都长，或者超过了 32 MiB。
replay-damaged = 这个回放文件已损坏（第 { $line } 行）。
replay-newer = 这个回放来自更新的版本，请先升级游戏。
replay-illegal = 这个回放不是真实的对局：第 { $number } 步不合规则。
replay-wrong-board = 这个回放不是真实的对局：棋盘和编号对不上。
replay-wrong-result = 这个回放不是真实的对局：用时或得分对不上。
replay-missing = 这里没有这一局的回放。
replay-saved = 回放已保存。

## Rooms

room-address = 这不是本网络里的地址。房主的屏幕上有地址，形如 192.168.1.20。
room-none = 这个地址上没有开着的房间。
room-no-answer = 这个地址没有回应。两台电脑在同一个网络吗？房主如果用 Windows，要在防火墙里允许本游戏，“公用”网络也要勾选。
room-not-permitted = 这台 Mac 连不到这个地址。请在“系统设置 → 隐私与安全性 → 本地网络”里允许连连看；如果已经允许，请检查地址。
room-discovery = 这台电脑无法搜索房间，请直接输入房间的地址。
room-host-newer = 房主的游戏版本比你的新，请先升级你的游戏。
room-host-older = 房主的游戏版本比你的旧，请房主先升级。
room-wrong-code = 房间口令不对。口令在房主的屏幕上。
room-too-many-guesses = 口令输错太多次了，请一分钟后再试。
room-full = 房间满了，已经有六位玩家。
room-racing = 这个房间正在比赛，请等这一局结束再加入；如果你刚才就在比赛中，请过几秒再试。
room-removed = 你已被房主移出房间。
room-replaced = 你的座位已由另一个连接接管。
room-dismissed = 房主无法接受本游戏发出的内容，断开了连接。
room-not-a-host = 这个地址上回应的不是连连看的房间。
room-host-gone = 房主已经离开。
room-seat-lost = 断线太久，房间已经不再等你了。
room-already-left = 你已经退出了这一局，请等它结束再加入。
room-cut-off = 已经 30 秒联系不上房主。
room-cannot-open = 无法创建房间：{ $error }
room-leave-first = 请先退出对战。
racer-nameless = 玩家
# Six names, with spaces between them.
racer-computers = 熊猫 老虎 鹦鹉 猴子 海豚 玉兔

## Opening, importing and exporting

board-no-tiles = 这个棋盘上没有牌。
drop-empty = 没有收到文件。请先把它存到文件夹里，再拖进来。
drop-one-at-a-time = 没有打开：一次只能打开一局游戏或一份词表。
import-too-large = 它不是本游戏导出的文件，而且超过了其他文件的上限 64 MiB。
import-newer = 它来自更新的版本，请先升级游戏再导入。
import-no-records = 里面没有连连看的纪录。
cannot-write = 无法写入：{ $cause }。
cannot-read = 无法读取：{ $cause }。
about-file = { $name }：{ $cause }
io-not-found = 文件不存在
io-folder = 这是文件夹
io-denied = 没有权限
io-read-only = 磁盘是只读的
io-full = 磁盘已满
io-held = 文件正被其他程序占用
io-other-window = 另一个窗口正在使用纪录
io-other = 系统提示“{ $error }”
export-done = 已导出 { $games } 局。
import-done = 已导入 { $added } 局新记录。
import-partial = 文件已损坏，只读出了一部分。
import-whose = { $name }：{ $games } 局。
import-unfinished = 未完成的对局：{ $count } 局。
import-only-bests = 这个文件只有最佳成绩。要带来全部对局，请在另一台电脑上“导出”。
import-bad-replays = 有 { $count } 个回放读不出来。
import-bad-games = 有 { $count } 局未完成的对局读不出来。
import-too-many-players = 其中的玩家超过了导入的上限 1000 人。
two-sentences = { $first }{ $second }

## Stored data

setting-invalid = 这项设置无效。
player-name-taken = 已经有人用这个名字了。
player-name-former = 已移除的玩家用过这个名字。请恢复那位玩家，或换一个名字。
player-unknown = 没有这位玩家。
player-only = 这是唯一的玩家，请先添加另一位再删除。
player-restored = 已恢复{ $name }和全部对局。
players-unread = 纪录恢复读写之前，不能修改玩家。
cannot-save = 无法保存：{ $cause }。可以继续玩，一旦能保存就会自动保存。
saved-again = 已全部保存。
game-damaged = 未完成的那一局读不出来，文件已另存；纪录不受影响。
game-unreadable = 有一局未完成的游戏暂时读不出来：{ $cause }。文件保持原样，一旦能读就会回来。
game-newer = 有一局未完成的游戏来自更新的版本，因此保持原样。升级后可以继续。
profile-newer = 你的纪录来自更新的版本，因此保持原样，新成绩另行保存；请升级游戏。
profile-damaged = 纪录文件已损坏，原文件已另存，能恢复的都已恢复（共 { $games } 局）。
profile-missing = 纪录文件不见了，已从备份恢复（共 { $games } 局）。
copy-games-found = 备份或同步工具之类的程序带来了新的纪录，已并入 { $games } 局。
copy-game-found = 别的程序留下了一局未完成游戏的副本，两边的进度都已保留。

## The workshop

sketch-no-tiles = 请至少画两张牌。
sketch-no-key = 有锁就要有钥匙。
sketch-untwinned = 每种图案都要成对，圈出的图案还是单数。
sketch-spare = 位置是单数，所以会空出一格。
picture-unknown = 不是 JPEG、PNG 或 WebP 图片。
picture-heic = 无法读取 HEIC 格式。请在相册里导出为 JPEG，或在 iPhone 的“设置 › 相机 › 格式”中选“兼容性最佳”。
picture-too-large = 超过了 { $megapixels } 百万像素或 { $mebibytes } MiB 的上限。
picture-too-heavy = 打开它需要太多内存。请存小一些，或存成非渐进式的 JPEG。
picture-damaged = 图片已损坏或不完整。
picture-repeated = 相册里已经有这张图片了。
pictures-none = 这个文件夹里没有 JPEG、PNG 或 WebP 图片。
pictures-added = 已添加 { $n } 张图片。
pictures-full = 一本相册最多 { $n } 张，还有 { $left } 张没有添加。
album-full = 一本相册最多 { $n } 张。请先移除一张。
list-too-large = 超过了词表的上限 { $mebibytes } MiB（电子表格解压后 32 MiB）。
list-too-long = 一份词表最多 { $n } 对，请分成几份。
list-too-many-rows = 超过了 { $n } 行。请分成几个文件。
list-no-pairs = 没有找到词对。请每行写一对，例如“apple = 苹果”，或者分成两列。
list-one-column = 这份词表只有一列。每个词都需要配上另一面，例如“apple = 苹果”。
list-of-pictures = 这些卡片有一面是图片。词表的两面都需要是文字。
list-no-such-sheet = 工作簿里没有这张工作表。
list-not-text = 无法按文字读取。请换一种编码，或另存为“CSV UTF-8”或 .xlsx。
list-other-spreadsheet = 这不是 .xlsx 文件，或者设了密码。请另存为 .xlsx 或 CSV；Anki 请导出为纯文本笔记。
list-one-side = 以下几行只有一面，已略过：{ $lines }。
list-long-side = 以下几行超过 { $n } 个字，已略过：{ $lines }。
list-one-sheet = 只读取了工作表“{ $name }”。
list-unformatted = 请检查这些行，其中的日期或数字没能按表格里的样子显示：{ $lines }。
list-heading = 第 { $line } 行当作表头。
list-titles = 这些行是标题或没有词，已略去：{ $lines }。
list-other-columns = 没有用到的列：{ $columns }。
list-numbers = 已去掉词前的序号或圆点。
list-dictionary = 已去掉音标和词性。
list-markup = 已去掉格式、声音、图片、注音和填空标记。
list-repeated-front = 每张卡的背面重复了正面，重复的部分已去掉。
list-english = 英语单词
list-pinyin = 汉字与拼音
list-times = 乘法口诀
workshop-damaged = 文件已损坏或不完整。
workshop-newer = 它来自更新的版本，请升级游戏。
workshop-missing = 工坊里已经没有它了。
workshop-saved = 文件已保存。
import-items = 工坊新增 { $count } 项。
export-incomplete = 工坊里有些内容无法读取，没有导出。
import-bad-items = 有 { $count } 个棋盘、相册或词表无法保存。

## Reviews and challenges

review-too-long = 这一局超过了 { $n } 步，太长了，无法复盘。
challenge-from = 连连看挑战：{ $name } 用时 { $time }，你能更快吗？复制整条消息，粘贴到游戏里。
challenge-plain = 连连看挑战：你能快过 { $time } 吗？请粘贴到游戏里。
challenge-answer = 连连看：你用了 { $other }，我用了 { $time }。把整条消息粘贴到游戏里，看看谁赢了。
challenge-link-from = 连连看挑战：{ $name } 用时 { $time }，你能更快吗？点开链接就能玩。
challenge-link-plain = 连连看挑战：你能快过 { $time } 吗？
challenge-link-answer = 连连看：你用了 { $other }，我用了 { $time }。点开链接，看看谁赢了。
challenge-not-won = 只有过关的对局才能发起挑战。
challenge-no-code = 这个棋盘没有编号，不能发起挑战。可以分享它的回放。
challenge-none = 这段文字里没有挑战。
challenge-garbled = 这条挑战有错字或者不完整，请重新复制整条消息。
challenge-several = 这段文字里有好几条挑战，请只粘贴一条。
link-cut = 这个链接不完整或被改动过，也可能不是本游戏的链接。请让对方重新发一次完整的链接。
link-too-long = 这个链接里的内容太多了。请让对方改发文件。
