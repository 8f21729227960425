### What the screens say.

title = 连连看
close = 关闭
dismiss = 知道了
fewer = 减少{ $what }
more = 增加{ $what }
kind-count = { $n } 种图案
closed-edges = 不能绕外圈
limit-of = 限时 { $time }

## Mode

mode-journey = 闯关
mode-daily = 每日一局
mode-classic = 经典
mode-countdown = 限时抢分
mode-puzzle = 解谜
mode-drawn = 自制棋盘
mode-versus = 对战
mode-run = 生存赛
mode-relaxed = 休闲
mode-words = 单词配对
mode-practice = 练习

## Difficulty

difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-easy-note = 能连的牌多，很好找。
difficulty-normal-note = 有的一眼看到，有的要找一找。
difficulty-hard-note = 能连的牌少，得仔细找。

## Shift

shift-none = 不移动
shift-down = 向下落
shift-up = 向上浮
shift-left = 向左靠
shift-right = 向右靠
shift-split-vertical = 上下分开
shift-gather-vertical = 上下靠拢
shift-split-horizontal = 左右分开
shift-gather-horizontal = 左右靠拢
shift-shear-horizontal = 上半向左，下半向右
shift-shear-vertical = 左半向下，右半向上
shift-outward = 向外散开
shift-inward = 向中心聚拢

## Help used

help-used-none = 未用提示
help-used-solution = 看了答案
help-used-hints = 提示 { $n } 次
help-used-free-hints = 免费提示 { $n } 次
help-used-reshuffles = 洗牌 { $n } 次
help-used-undos = 撤销 { $n } 次

## Home

home-tagline = 两两相连，一扫而空
home-play = 开始游戏
home-continue = 继续游戏
home-guided = 带你走前三步
home-pairs-left = 还剩 { $n } 对
home-label = 主页
home-about-classic = 比速度，破纪录
home-about-relaxed = 不计时，不会输
home-about-journey = 120 关，攒星星
home-about-daily = 天天换新题
home-about-run = 几条命，连打十三盘
home-about-versus = 和朋友或电脑比
home-unfinished = 没玩完的
home-boards = { $n } 局
home-streak = 连续 { $n } 天
home-large = 大字大牌
home-no-clock = 不计时，慢慢玩

## Board

board-label = 棋盘
board-empty = 空格
board-wall = 墙
board-face-down = 背面朝上
board-place = 第 { $row } 行第 { $col } 列
board-cell = { $content }，{ $place }
board-marked = { $face }，{ $mark }
board-zoom-in = 放大
board-turned = 为了放得下，棋盘转了个方向：牌{ $name }
board-zoom-out = 缩小

## Hud

hud-pairs = 剩余
hud-gold = 剩余元宝
hud-pair-count = { $n } 对
hud-time = 用时
hud-time-left = 剩余时间
hud-score = 得分
hud-best = 纪录
hud-to-beat = 目标
hud-pace = 领先/落后
hud-ahead = 领先
hud-behind = 落后
hud-combo = 连击
hud-combo-of = { $n } 连击
hud-hint = 提示
hud-reshuffle = 洗牌
hud-undo = 撤销
hud-redo = 重做
hud-pause = 暂停
hud-reveal = 看答案
hud-firecracker = 鞭炮
hud-stop-revealing = 停止
hud-rewind = 退回有解的局面
hud-tools = 道具与暂停
hud-added = 罚{ $seconds }秒
hud-taken = 扣{ $seconds }秒
hud-free = 免费

## Outlook

outlook-winnable = 有解
outlook-lost = 无解
outlook-searching = 推算中
outlook-unknown = 未知

## Guide

guide-straight = 点一下这两张发光的牌：一条直线就能连上。
guide-one-turn = 连线可以从空格里拐个弯。再点这两张。
guide-two-turns = 最多拐两个弯，还可以绕外圈。连上它们，接下来就看你的了！
guide-skip = 跳过

## Comment

comment-matched = 消除了{ $face }，还剩 { $left } 对。
comment-hinted = 提示：{ $face }，在{ $from }和{ $to }。
comment-extra-turn = 这样要拐三个弯，最多只能拐两个。
comment-out-of-reach = 这两张牌之间暂时走不通。
comment-struggling = 卡住了？试试上面的“提示”或“洗牌”。
comment-struggling-in-puzzle = 卡住了？试试上面的“提示”。
comment-unproven = 这一对只是最有把握的猜测，免费提供，但不保证能赢。
comment-proved = 现在确定了：消这一对，这局仍然有解。
comment-thinking = 正在寻找能赢的走法……
comment-hopeless = 从现在的局面已经赢不了了。
comment-stuck = 没有能消的牌了。
comment-burnt-out = 炸弹爆了，这一局输了。
comment-fizzled = 炸弹哑火了，不要紧。
comment-unwinnable = 这个棋盘照原样是赢不了的。
comment-rescued = 没有能消的牌了，已免费为你洗牌。
comment-reshuffled = 已洗牌。
comment-undone = 已撤销。
comment-redone = 已重做。
comment-flourish = { $n } 连击！

## Refusal

refusal-nothing-to-undo = 没有可以撤销的步骤。
refusal-nothing-to-redo = 没有可以重做的步骤。
refusal-not-in-this-mode = 这个模式里不能这样做。
refusal-not-enough-time = 剩余时间不够扣了。
refusal-no-arrangement = 墙太多，没有找到能赢的排法。
refusal-none-winnable = 还没找到可以退回的有解局面。
refusal-too-long = 这一局用的道具太多，回放已经记不下了。

## Pause

pause-title = 已暂停
pause-resume = 继续
pause-restart = 重玩这盘
pause-another = 换一盘
pause-copy = 复制编号 { $code }
pause-copied = 已复制：{ $code }
pause-not-copied = 无法使用剪贴板。内容是：{ $code }
left-game = 刚才那局：{ $progress }
left-take-back = 回去接着玩
replace-title = 还有一局没玩完
replace-title-of = { $name }开的一局还没玩完
replace-note = 开新局的话，这一局就记为失败。
replace-note-gentle = 开新局会替换它。
replace-note-words = 新词表会替换它，答错的词不会再出现。
replace-keep = 继续这一局
replace-drop = 放弃，开新局
forfeit-title = 要看答案吗？
forfeit-note = 看了答案，这一局就不算获胜，再玩这个棋盘也只算练习。
forfeit-keep = 再想想
forfeit-show = 看答案

## Result

result-won = 消完了！
result-gold = 元宝全拿到了！
result-time-up = 时间到
result-out-of-lives = 生命用完了
result-revealed = 这就是答案
result-best-time = 新纪录！
result-best-score = 最高分！
result-best-puzzle = 最佳解法！
result-rank = 名次
result-bonus = 时间奖励
result-own-best = 刷新了你的个人纪录！
result-board-best = 这个棋盘的最佳成绩！
result-on-board = 这个棋盘的最好成绩：{ $mark }
result-practised = 这个棋盘你见过，所以这一局不算纪录。
practised = 见过的棋盘
result-to-beat = 最好：{ $mark }
result-quicker = 比原来的纪录 { $mark } 快了 { $seconds } 秒
result-slower = 离你的纪录 { $mark } 还差 { $seconds } 秒
result-more = 比原来的纪录 { $mark } 多了 { $n } 分
result-fewer = 离你的纪录 { $mark } 还差 { $n } 分
result-level = 追平了你的纪录 { $mark }
result-speed = 每分钟几对
result-combo = 最长连击
result-misses = 点错
result-another = 换一盘
result-again = 重玩这盘

## New game

new-game-mode = 模式
new-game-classic = 清空棋盘，刷新纪录。
new-game-countdown = 两分钟，连得越快分越高。
new-game-puzzle = 不计时，不洗牌，慢慢想。
new-game-relaxed = 不计时，不计分，也不会输。提示和洗牌随便用。
new-game-size = 棋盘
new-game-small = 小
new-game-standard = 标准
new-game-large = 大
new-game-giant = 超大
new-game-custom = 自定义
new-game-custom-note = 自己定规则
new-game-shapes = 造型
new-game-shapes-note = 每局换一个
new-game-shape = 造型：{ $name }
new-game-surprise = 随机造型
new-game-tiles = { $name }，{ $n } 张牌
new-game-difficulty = 难度
new-game-level = 难度：{ $name }
new-game-rows = 行数
new-game-cols = 列数
new-game-kinds = 图案种数
new-game-minutes = 限时（分钟）
new-game-no-limit = 不限
new-game-whole = 行数、列数和图案数都要填整数。
new-game-time = 限时请按分钟填写，例如 2、1.5 或 1:30。
new-game-outside = 连线可以绕外圈
new-game-start = 开始
new-game-more = 更多
new-game-back = 返回
new-game-shift = 每次消除后：{ $name }

## Open

open-title = 打开棋盘
open-field = 粘贴编号或棋盘内容
open-note = 也可以随时直接粘贴，或把文件拖进窗口。
open-file = 选择文件…

## Records

records-played = 局数
records-streak = 连胜
records-unaided = 不用提示的最好成绩
records-replay = 回放
records-overall = 共 { $played } 局 · 胜率 { $rate } · 连胜 { $streak } 局，最多连胜 { $best } 局
records-trend = 最近 { $games } 局：最好 { $best }，上一局 { $last }
records-oldest = 较早
records-newest = 最近
records-whose = 看哪些
records-recent = 最近几局
records-everyone = 大家的前十
records-mine = 我的前十
records-practised = 重玩的最好成绩
records-boards = { $n } 个棋盘
records-board = 棋盘
records-title = 战绩
records-empty = 玩完一局，成绩就会记在这里。
records-none-won = 还没有赢过。
records-setups = 模式与棋盘
records-best-time = 最快
records-best-score = 最高分
records-today = 今天最好
records-average = 最近 { $n } 局平均
records-won = 胜率 { $rate }
records-unfinished = 没消完
records-no-record = 重玩，不算纪录
records-help = 备注
records-name = 名字
records-date = 日期
records-export = 导出…
records-import = 导入…
records-afresh = 战绩清零…
records-afresh-title = 把你的战绩清零吗？
records-afresh-note = 最好成绩和平均成绩从头算起。星星、连续天数和收藏都还在，旧战绩也随时可以找回来。
records-afresh-do = 清零
records-since = 从 { $date } 算起
records-restore = 找回旧战绩

## Journey

journey-next = 下一关
journey-coming = 下一关：
journey-postcard = 收下明信片
journey-done = “{ $name }”走完了！
journey-greetings = { $name }留念
journey-opened = 下一站：{ $name }
journey-map = 地图
journey-locked = 通过前一关才能开启。
journey-shut = 未开启
journey-level = 第 { $n } 关
journey-stars = { $n } 颗星
journey-within = { $time } 以内
journey-shift = 新规则！每消一对，剩下的牌会{ $name }。
journey-walls = 新规则！墙不会消失，连线要绕开它。
journey-closed-edges = 新规则！边缘封闭，连线不能绕外圈。
journey-mark = 新规则！{ $rule }
journey-first = 山水行
wonder-title = 奇境行
wonder-level = 奇境第 { $n } 关
ending-open = 旅途的终点
ending-first-title = 你登上了广寒月宫
ending-first = 从荷塘出发，一对一对，连到了月亮上。玉兔已经沏好了茶，歇一歇，回头看看走过的路吧。
ending-wonder-title = 新年好！
ending-wonder = 冰化了，门开了，最后一朵烟花也升上了天。你正好赶上回家吃年夜饭。
ending-stars = 星星
ending-time = 各关最佳用时合计

## Daily

daily-streak = 连续天数
daily-best-streak = 最长连续
daily-earlier = 上个月
daily-later = 下个月
daily-on-time = 当天完成
daily-late = 补玩完成
daily-today = 今天，所有人玩的都是这一局。
daily-past = 可以补玩，但不计入连续天数。
daily-share = 复制成绩
daily-month = 本月：{ $n } / { $total }

## Replay

replay-watch = 看回放
replay-race = 挑战
replay-save = 保存…
replay-play = 播放
replay-speed = 速度
replay-position = 进度
replay-you = 你
replay-ghost = 那一局
replay-ahead = 领先 { $seconds } 秒
replay-pairs-ahead = 领先 { $n } 对
replay-behind = 落后 { $seconds } 秒
replay-to-beat = 目标：{ $mark }
replay-beat = 你比那一局快了 { $seconds } 秒。
replay-beaten = 你比那一局慢了 { $seconds } 秒。
replay-tie = 不分胜负！
replay-beat-finish = 你消完了，那一局没有。
replay-beaten-finish = 那一局消完了，它赢了。
replay-beat-by = 你赢了那一局：{ $by }。
replay-beaten-by = 那一局赢了：{ $by }。
replay-by-points = 多得 { $n } 分
replay-by-hints = 少用 { $n } 次提示
replay-by-undos = 少撤销 { $n } 次

## Versus

versus-way-computer = 人机对战
versus-way-host = 创建房间
versus-way-join = 加入房间
versus-way-computer-note = 一到五位对手。
versus-way-host-note = 同一网络里的朋友来加入。
versus-way-join-note = 朋友已经开好了房间。
versus-way-duo = 同屏双人
versus-way-duo-note = 两个人并肩玩。
versus-note-duo = 双人对局不计入纪录。
versus-go-duo = 开始
versus-note-computer = 对战中不能暂停，也不能撤销。
versus-note-host = 请在信得过的家庭网络里使用。
versus-note-join = 口令在房主的屏幕上。
versus-go-computer = 开始
versus-go-host = 创建
versus-go-join = 进入
versus-joining = 正在连接…
versus-opponents = 对手
versus-rival-count = { $n } 位对手
versus-strength = 水平
versus-strength-beginner = 新手
versus-strength-skilled = 熟手
versus-strength-master = 高手
versus-friends = 朋友
versus-with-items = 道具赛
versus-items-rule = 道具赛：每连消 { $n } 对，得到一个提示、洗牌或攻击道具
versus-name = 你的名字
versus-address = 地址
versus-code = 房间口令
versus-nearby = 网络里的房间
versus-seeking = 正在搜索网络里的房间。如果找不到，请输入房主屏幕上的地址。
versus-room-of = { $name }的房间
versus-invite = 请朋友点“对战”，再点“加入房间”，输入这个口令。
versus-host = 房主
versus-wins = { $n } 胜
versus-ready = 已准备
versus-not-ready = 未准备
versus-presence-away = 重连中
versus-presence-left = 已离开
versus-free-seat = 空位
versus-add-computer = 添加电脑玩家
versus-remove = 移出房间：{ $name }
versus-im-ready = 准备
versus-unready = 取消准备
versus-alone = 等朋友加入，或者添加电脑玩家。
versus-starts-when = 大家都准备好，比赛就开始。
versus-get-ready = 预备
versus-tools = 道具和退出
versus-pairs-left = 对
versus-aim = 把道具对准{ $name }
versus-item-hint = 提示
versus-item-reshuffle = 洗牌
versus-item-mirror = 镜像
versus-item-fog = 迷雾
versus-item-pairs = 加两对
versus-earned = 得到道具：{ $item }
versus-thrown = 已向对手使用：{ $item }
versus-a-rival = 对手
versus-struck-mirror = { $name }把你的棋盘翻了个面！
versus-struck-fog = { $name }给你放了迷雾！
versus-struck-pairs = { $name }给你加了两对牌！
versus-hopeless = 这个局面要洗牌才能消完。没牌可消时会免费洗牌。
versus-one-item = 扣1个道具
versus-refusal-none-left = 你没有这个道具。
versus-refusal-not-in-this-mode = 这场对战里不能这样做。
versus-returning = 连接断了，正在重连…
versus-awaited = 正在等 { $name } 重连，对方可能已经先完成了。
versus-finish-alone = { $why }你可以自己把这局玩完。
versus-leave = 退出
versus-stay = 留下
versus-leave-title = 要退出吗？
versus-leave-loses = 比赛还在进行，现在退出算输一局。
versus-leave-undecided = 房主还没确认你的成绩，现在退出就不计胜负。
versus-leave-closes = 你是房主，退出后房间会关闭。
versus-leave-room = 你将离开这个房间。
versus-won = 你赢了！
versus-lost = { $name }赢了
versus-undecided = 独自完成，用时 { $time }，不计胜负。
versus-rematch = 再来一局
versus-to-lobby = 回到房间
versus-another = 换一场
versus-same = 大家玩同一个棋盘，先消完的获胜。
versus-shared = 同一个棋盘，两个人一起消。
versus-leads = 来追我呀！
versus-hit = 哎哟！

## Players

players-title = 玩家
players-who = 现在是谁在玩？
players-nameless = 玩家
players-name = 名字
players-add = 添加为新玩家
players-rename = 改成我的名字
players-note = 每位玩家都有自己的关卡进度、连续天数和统计。
players-picture = 头像
players-merge = 合并…
players-delete = 删除…
players-cancel = 取消
players-merge-title = 把{ $name }的对局并给另一位玩家？
players-merge-into = 合并到
players-merge-do = 合并
players-delete-title = 删除{ $name }？
players-delete-note = 这位玩家的对局将不再出现在战绩里。
players-delete-do = 删除
players-undoable = 随时可以在“玩家”里恢复。
players-former = 已移除的玩家
players-deleted = 已删除
players-merged = 已并入{ $name }
players-restore = 恢复

## Settings

settings-title = 设置
settings-language = 语言
settings-system = 跟随系统
settings-tiles = 牌面
settings-animals = 动物
settings-food = 美食
settings-mahjong = 麻将
settings-symbols = 高对比符号
settings-toys = 玩具
settings-travel = 旅行
settings-backdrop = 背景和音乐
settings-lake = 荷塘
settings-garden = 梅园
settings-peaks = 云海
settings-theme = 主题
settings-light = 白天
settings-dark = 夜晚
settings-effects = 音效
settings-music = 音乐
settings-mute = 静音
settings-calm = 减少动画
settings-lamp = 显示局面是否有解
settings-text-size = 文字大小
settings-large-tiles = 大号牌
settings-hide-clock = 不限时的对局里隐藏计时
settings-show-pace = 显示比纪录领先还是落后

## Help

help-title = 玩法
help-rule = 点选两张图案相同的牌。只要能用一条最多拐两个弯、只经过空格的线连起来，它们就会消除。清空棋盘就赢了。
help-straight = 直线
help-one-turn = 拐一个弯
help-two-turns = 拐两个弯，可绕外圈
help-three-turns = 三个弯就不行
help-tips = 小贴士
help-fair = 发牌和洗牌保证有解，照着提示走就一定能赢。
help-costs = 提示罚 { $hint } 秒，洗牌罚 { $reshuffle } 秒，撤销罚 { $undo } 秒。无牌可消时会免费洗牌。
help-combo = 每对 { $points } 分。{ $seconds } 秒内接着消除就是连击，最高 { $most } 倍。
help-bonus = 限时的对局里，每剩 1 秒加 { $points } 分。
help-twins = 右键点击或长按一张牌，相同的牌都会亮起来。
help-twins-touch = 长按一张牌，相同的牌都会亮起来。
help-credits = 连连看 { $version }，MIT 许可。部分图案：Microsoft 的 Fluent Emoji（MIT）。图标：Lucide（ISC）。字体：Fredoka、Nunito、霞鹜文楷 TC（OFL）。

## Keys

keys-title = 键盘
keys-move = 移动
keys-leap = 跳过空格
keys-pick = 选牌
keys-twin = 下一张相同的牌
keys-zoom = 缩放大棋盘
keys-paste = 粘贴棋盘
keys-space = 空格
keys-action-hint = 提示
keys-action-reshuffle = 洗牌
keys-action-undo = 撤销
keys-action-redo = 重做
keys-action-pause = 暂停
keys-action-mirror = 对战：镜像
keys-action-fog = 对战：迷雾
keys-action-pairs = 对战：加牌
keys-action-another = 马上换一局
keys-action-new-game = 选棋盘
keys-action-open = 打开文件
keys-action-copy = 复制编号
keys-action-mute = 静音
keys-action-full-screen = 全屏
keys-action-help = 玩法说明

## The Run

run-about = 一共十三盘，棋盘越来越大，每盘的移动方式都不同。
run-rule-bar = 时间条不断减少，每消一对补回一点。
run-rule-lives = 时间用完就扣一条命。
run-rule-reward = 每过一盘，三个礼物里挑一个。
run-rule-firecracker = 连击够长就得一个鞭炮，点着能炸掉几对。
run-pace = 节奏
run-without-gifts = 旧规则
run-easy = 时间充裕，生命更多。
run-normal = 手不停，就能走得远。
run-hard = 很少有人能通关。
run-stage = 盘数
run-stage-of = 第 { $n } 盘
run-lives = 生命
run-one-life = 扣1命
run-cleared = 第 { $n } 盘，过了！
run-life-earned = 生命 +1
run-hint-earned = 提示 +1
run-next = 下一盘：{ $name }
run-take = 挑一个礼物
run-gifts = 已有的礼物：{ $names }
run-bang = 砰！
run-charged = 得到一个鞭炮！想点就点（按 B）。
run-charge = { $n } 连击就能得到鞭炮。
run-go = 开始第 { $n } 盘
run-won = 恭喜通关！
run-another = 再来一轮
run-restart = 从第 1 盘重来
run-furthest = 最远到第几盘
run-empty-bar = 时间用完了，扣一条命，已重新洗牌。
run-no-move = 没有能消的牌了，扣一条命，已重新洗牌。
run-reshuffle = 已洗牌，扣一条命。
run-urgent = 时间快到了！
run-hopeless = 这个局面最后会无牌可消。可以接着消，也可以现在洗牌。
run-no-hint = 提示用完了。
run-last-life = 只剩一条命了，不能洗牌。
gift-life = 加一条命
gift-life-note = 多一次机会。
gift-hints = 锦囊
gift-hints-note = 多 4 次提示。
gift-longer-bar = 加时
gift-longer-bar-note = 以后每盘多 12% 的时间。
gift-refill = 细水长流
gift-refill-note = 每消一对，多补 0.5 秒。
gift-wider-combo = 连击不断
gift-wider-combo-note = 连击可以多等 0.6 秒。
gift-wager = 搏一把
gift-wager-note = 每对多 6 分，但时间少 12%。
gift-thrift = 寸阴寸金
gift-thrift-note = 过关时每剩 1 秒多得 2 分。
gift-short-fuse = 一点就着
gift-short-fuse-note = 得鞭炮需要的连击少 1 次。
gift-big-bang = 大鞭炮
gift-big-bang-note = 鞭炮每次多炸两对。

## Relaxed

relaxed-cleared = 已玩盘数
relaxed-count = 已经完成 { $n } 局
relaxed-kept = 这套画共 { $total } 幅，你已经收藏了 { $n } 幅。
relaxed-next = 下一局
relaxed-change = 选别的…

## Special tiles

marks-title = 特殊牌
marks-with = 特殊牌：{ $rule }
marks-all = 全部特殊牌
mark-ice = 冰块
mark-ice-rule = 消掉紧挨着的牌，冰才会化。
mark-ice-gone = 冰化了。
mark-crate = 木箱
mark-crate-rule = 木箱会挡路，消掉紧挨着的牌就能打碎它。
mark-crate-gone = 木箱碎了。
mark-lock = 锁
mark-lock-rule = 消掉所有的钥匙，锁才会打开。
mark-lock-gone = 锁都打开了。
mark-key = 钥匙
mark-key-rule = 带钥匙的牌和普通牌一样消除。
mark-key-gone = 拿到了钥匙。
mark-face-down = 暗牌
mark-face-down-rule = 点一下暗牌就能看到图案；消掉紧挨着的牌，它就会翻开。
mark-face-down-gone = 暗牌翻开了。
mark-gold = 元宝
mark-gold-rule = 消掉所有带元宝的牌就过关，别的牌可以留着。
mark-gold-gone = 拿到了元宝。
mark-fuse = 炸弹
mark-fuse-rule = 炸弹要在标出的步数之内消掉。
mark-fuse-gone = 炸弹拆掉了。
mark-fuse-of = 炸弹，还剩 { $n } 步

## The shelf

shelf-title = 收藏
shelf-badges = 徽章
shelf-earlier = 上一页
shelf-later = 下一页
shelf-spring = 春夏节气
shelf-autumn = 秋冬节气
shelf-zodiac = 十二生肖
shelf-flowers = 十二月花
shelf-earned = 已获得。
shelf-not-yet = 尚未获得。
shelf-new = 得到徽章：{ $names }
prize-tiles = “{ $name }”牌面
prize-scenery = “{ $name }”背景和音乐
prize-opened = 归你了，在“设置”里就能换上。
prize-next = 再得 { $n } 颗星，就送{ $name }
prize-use = 换上
prize-in-use = 已换上
shelf-medals = 每日一局奖牌
shelf-medals-note = 一个月完成 10 天得铜牌，20 天得银牌，全部完成得金牌。补玩也算。
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
feat-first-win = 初出茅庐
feat-first-win-note = 赢一局
feat-regular = 常客
feat-regular-note = 赢 50 局
feat-veteran = 身经百战
feat-veteran-note = 赢 500 局
feat-unaided = 火眼金睛
feat-unaided-note = 不用道具赢 10 局
feat-self-reliant = 炉火纯青
feat-self-reliant-note = 不用道具赢 100 局
feat-unbeaten = 十连胜
feat-unbeaten-note = 连赢 10 局
feat-quick = 眼疾手快
feat-quick-note = 2 分钟内完成经典标准棋盘
feat-lightning = 快如闪电
feat-lightning-note = 1 分 15 秒内完成经典标准棋盘
feat-large = 大显身手
feat-large-note = 完成至少 144 张牌的棋盘
feat-giant = 愚公移山
feat-giant-note = 完成超大棋盘
feat-hard = 迎难而上
feat-hard-note = 赢 10 局困难棋盘
feat-every-shift = 四面八方
feat-every-shift-note = 在全部 13 种移动方式下获胜
feat-collector = 千姿百态
feat-collector-note = 完成 20 种不同的造型
feat-every-mark = 见多识广
feat-every-mark-note = 六种特殊牌都赢过
feat-beat-the-clock = 分秒必争
feat-beat-the-clock-note = 在限时抢分里清空棋盘
feat-thinker = 深思熟虑
feat-thinker-note = 不用提示解开 10 局新的解谜
feat-first-chapter = 踏上旅途
feat-first-chapter-note = 通过山水行的 10 关
feat-journeys-end = 登上月宫
feat-journeys-end-note = 走完山水行
feat-journey-stars = 满天星斗
feat-journey-stars-note = 拿到山水行的全部星星
feat-thaw = 破冰
feat-thaw-note = 通过奇境行的 10 关
feat-wonders-end = 回家过年
feat-wonders-end-note = 走完奇境行
feat-wonder-stars = 登峰造极
feat-wonder-stars-note = 拿到奇境行的全部星星
feat-week = 一周不落
feat-week-note = 连续七天完成每日一局
feat-hundred-days = 百日之功
feat-hundred-days-note = 完成 100 天的每日一局
feat-halfway = 过关斩将
feat-halfway-note = 生存赛打到第 7 盘
feat-run-won = 一路通关
feat-run-won-note = 生存赛通关
feat-hard-run-won = 势如破竹
feat-hard-run-won-note = 在困难节奏下通关
feat-unhurried = 悠然自得
feat-unhurried-note = 完成 25 局休闲
feat-master-beaten = 青出于蓝
feat-master-beaten-note = 战胜高手电脑玩家
feat-good-company = 以牌会友
feat-good-company-note = 和朋友对战一局

## The workshop

workshop-title = 工坊
workshop-boards = 我的棋盘
workshop-boards-note = 也可以在这里粘贴棋盘，或把文件拖进来。自己的棋盘会出现在各处的“造型”里。
workshop-boards-note-touch = 自己的棋盘会出现在各处的“造型”里。
workshop-pictures = 图片
workshop-pictures-note = 用自己的照片来玩：选择图片，或直接拖进窗口。游戏会保存缩小的副本，原图可以随意移动。
workshop-pictures-note-touch = 用自己的照片来玩。游戏只在本机保存缩小的副本，不会上传。
workshop-lists = 单词配对
workshop-lists-note = 把词语和它的意思连起来。可以在这里粘贴词表，或打开 CSV、文本、Excel、Anki 文件。
workshop-lists-note-touch = 把词语和它的意思连起来。可以打开 CSV、文本、Excel、Anki 文件。
workshop-deleted = 已删除
workshop-deleted-note = 删除的东西会留在这里，直到你彻底删除它。
deleted-picture = 这个相册里的一张图片
deleted-album = 整个相册，{ $n } 张图片
deleted-draft = 草稿
workshop-name = 名称
workshop-untitled = 未命名
workshop-sample = 示例
workshop-edit = 编辑
workshop-keep = 保存
workshop-draft = 继续草稿
workshop-delete = 删除“{ $name }”
workshop-moved = “{ $name }”已移到“已删除”，可以恢复。
workshop-delete-for-good = 彻底删除
workshop-delete-note = 删除后，这台电脑上的所有玩家都不能再用它，也无法恢复。成绩不受影响。
workshop-discard = 放弃草稿吗？
workshop-discard-yes = 放弃草稿
workshop-discard-note = 还有一份草稿没有保存，它会移到“已删除”。
workshop-incomplete = 有些内容无法读取，或来自更新的版本。它们的文件保持原样。
either-title = 这是轮廓，还是棋盘？
either-note = 它可能只是标出了放牌的位置，也可能就是要按写好的图案来玩。
either-outline = 按轮廓发牌
either-board = 按原样玩
editor-title = 画棋盘
editor-new = 画新棋盘
editor-how = 点击或拖动来画。键盘：方向键移动，空格落笔，Shift 加方向键连画。
editor-how-touch = 点按或滑动来画。
editor-tool = 画笔：{ $name }
editor-tile = 牌
editor-gap = 空格
editor-wall = 墙
editor-mirror = 对称
editor-mirror-none = 关
editor-mirror-across = 左右
editor-mirror-down = 上下
editor-mirror-both = 四向
editor-faces = 图案
editor-dealt = 自动发牌
editor-placed = 自己摆放
editor-face = 图案：{ $name }
editor-fuse = 炸弹步数
editor-try = 试玩
editor-back = 回到编辑器
editor-trial = 试玩不计入纪录，也不影响你没玩完的对局。
editor-trial-label = 试玩 · 不计入纪录
editor-copy = 复制为文字
editor-export = 存为文件…
editor-tiles-dealt = { $n } 张，自动发牌
editor-tiles-placed = { $n } 张，自己摆放
album-add = 添加图片…
album-add-folder = 添加文件夹…
album-count = { $n } 张图片
album-picture = 图片 { $n }
album-use = 我的游戏都用这些图片
album-in-use = 自己的图片
album-none = 不使用
album-note = 用于新开的单人游戏，不够时用牌面补足。这些对局不进排行榜。
album-no-table = 这一局用的是自己的图片，不进排行榜。
album-crop = 拖动方框，或用方向键调整。
album-crop-touch = 拖动方框来调整。
album-zoom = 放大
album-remove = 移除这张
album-importing = 正在添加图片
album-progress = 第 { $n } 张，共 { $total } 张
words-new = 输入或粘贴词表
words-how = 每行输入一对。按 Tab 或回车到下一格，也可以粘贴单元格或多行文字。
words-how-touch = 每行输入一对，也可以粘贴多行文字。
words-check = 如果词对不正确，请修改读取方式。
words-encoding = 编码
words-separator = 分隔方式
words-sheet = 工作表
separator-tab = 制表符
separator-comma = 逗号
separator-semicolon = 分号
separator-bar = 竖线（Markdown）
separator-colon = 冒号
separator-space = 空格
separator-typed = 手打的行，如 a = b
encoding-simplified = 简体中文
encoding-traditional = 繁体中文
encoding-japanese = 日文
encoding-korean = 韩文
encoding-western = 西欧
encoding-vietnamese = 越南文
words-heading = 第一行是表头
words-parts = 第几部分（每份最多 { $n } 对）
words-part-kept = 第 { $n } 部分已保存，这是下一部分。
words-remove = 删除第 { $n } 行
words-row-half = 第 { $row } 行只有一面。
words-row-long = 第 { $row } 行有一面超过了 { $n } 个字符。
words-too-many = 没有粘贴：一份词表最多 { $n } 对。
words-too-wide = 词表只有两列，多出的单元格没有粘贴。
words-matched = 已配对
records-importing = 正在导入棋盘、相册和词表
words-front = 正面
words-back = 背面
words-swap = 正反对调
words-preview = 读到的词对
words-count = { $n } 对
words-more = 还有 { $n } 对。
words-per-board = 每盘几对
words-shuffled = 打乱顺序
words-clock = 显示用时
words-export = 存为文件发给学生…
words-known = 已掌握
words-status = { $name } · 第 { $n } 盘 · 把浅色的牌和对应的深色牌连起来
words-wrong = 这两个不是一对。
words-progress = 已掌握 { $n } 对，共 { $total } 对
words-flawless = 一个也没错。
words-coming-back = 这几对还会再出现：
words-done = 全部练完了！
words-to-practise = 建议再练练：
words-practise = 练习这几对

## Review

review-title = 复盘
review-graph = 每一对的用时
review-best = 最好的另一局 { $time }
review-seconds = { $seconds } 秒
review-pair = 第 { $n } 对，共 { $total } 对
review-number = 第 { $n } 对
review-options = 看看能连的 { $n } 对
review-open-of = 第 { $n } 对，共 { $total } 对能连
review-open-pair = 这一对也能连
review-earlier = 上一对
review-later = 下一对
review-played = 实际连的
review-played-easiest = 实际连的，也是最好找的
review-easiest = 最好找的一对
review-keeper = 连这一对就仍然有解
review-longest = 找得最久的几对
review-working = 正在逐步分析…
review-sound = 没有走进死局。
review-lost-at-once = 连完第一对就已经赢不了了，之前能不能赢还不确定。
review-lost-somewhere = 牌局中途变得无解，但无法确定是哪一步。
review-open = 没找到哪一步走错了，不过有些局面算不出来。
review-turn = 第 { $n } 对让牌局无解
review-cause-burnt-out = 这一步让炸弹爆了。
review-cause-no-move = 之后再没有能连的一对。
review-cause-wrong-twins = 这两张本该各配别的牌，否则之后怎么连都会卡住。
review-cause-slid = 牌移动之后，怎么连都会卡住。
review-cause-marks = 按剩下的特殊牌，之后怎么连都无法过关。
review-try = 从这里再试
review-empty = 这一局没有连过牌。
habits-title = 练眼力
habits-about = 根据你最近的计时对局，看看哪类牌你找得慢。
habits-wanting = 再完成 { $n } 局计时对局，就能看出哪类牌你找得慢。
habits-two-turns = 拐两个弯
habits-round-the-edge = 绕外圈
habits-far-apart = 相隔很远
habits-few = 这类还太少，暂时看不出。
habits-slow = 这类比其他的多花你 { $percent }% 的时间。
habits-fine = 这类你找得不慢。
drill-start = 练一分钟
drill-found = 找到 { $n } 对
drill-over = 一分钟到了。用提示找到的不算。
drill-again = 再练一次

## Sharing

challenge-send = 向朋友挑战
challenge-reply = 把成绩发给朋友
challenge-copied = 已复制。发到聊天里，朋友把它粘贴进游戏就能应战。
challenge-reply-copied = 已复制。发到聊天里，朋友粘贴进游戏就能看到谁赢了。
challenge-beat = 你比{ $name }快了 { $seconds } 秒。
challenge-beaten = { $name }比你快 { $seconds } 秒。
challenge-title = { $name }向你挑战
challenge-friend = 朋友
challenge-you = 你
challenge-to-beat = 要快过这个时间
challenge-how = 你们玩同一个棋盘。点“开始”才计时。
challenge-winner = { $name }赢了，快 { $seconds } 秒
challenge-play = 玩这个棋盘
share-title = 分享
share-reply = 回复
share-name = 你的名字（朋友会看到）
card-save = 保存图片…
card-copy = 复制图片
card-scan = 扫码玩同一盘
link-scan = 用手机扫一扫就能玩，不用安装。
link-no-code = 内容太多，二维码放不下。请改发链接或文件。
link-no-link = 内容太多，二维码和链接都放不下。请改发文件。
link-copy = 复制链接
link-send = 发送链接
link-copied = 已复制。发到聊天里，用手机或电脑点开就能玩。
browser-elsewhere = 游戏已在另一个标签页里打开。
browser-failed = 游戏意外停止了。已保存的内容都还在。
browser-go-on = 在这里继续
browser-full = 浏览器的存储空间满了。可以继续玩，有空间后会自动保存。
browser-failing = 浏览器暂时无法保存。可以继续玩，游戏会一直重试。
browser-forbidden = 这个浏览器不允许保存。关闭页面后成绩就没了，想保留请先导出。
browser-keep = 保管好成绩
browser-keep-why = 成绩只存在这个浏览器里。浏览器可能会清除它们，比如 Safari 七天不打开就会清除。
browser-install = 添加到主屏幕
browser-install-how = 在浏览器的菜单里选“添加到主屏幕”或“安装”。如果是在微信等聊天软件里，请先选“在浏览器中打开”。
browser-install-apple = 点 Safari 的“共享”按钮，再选“添加到主屏幕”。主屏幕上的游戏一开始没有成绩，请先在这里导出，再到那里导入。
browser-export = 留一份备份
browser-export-how = 导出的文件里有全部内容。可以在这里、另一部手机或电脑版里导入。
card-copied = 图片已复制。
card-not-copied = 无法把图片放进剪贴板，请改为保存。

## Two at one screen

duo-race = 比赛
duo-together = 合作
duo-controls = 操作方式
duo-controls-mouse = 键盘和鼠标
duo-controls-keys = 都用键盘
duo-controls-touch = 都用触屏
duo-head-start = { $n } 号玩家先消去
duo-player = { $n } 号玩家
duo-keys-left = W A S D 和空格
duo-keys-right = 方向键和回车
duo-keys-all = 方向键和空格
duo-item-left = 道具：Q
duo-item-right = 道具：退格
duo-unproven = 这局可能无解，可以免费洗牌。
duo-by-mouse = 鼠标
duo-by-touch = 触屏
duo-cleared = 合力过关！
