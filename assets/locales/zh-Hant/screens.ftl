### What the screens say.

title = 連連看
close = 關閉
dismiss = 知道了
fewer = 減少{ $what }
more = 增加{ $what }
kind-count = { $n } 種圖案
closed-edges = 不能繞外圈
limit-of = 限時 { $time }

## Mode

mode-journey = 闖關
mode-daily = 每日一局
mode-classic = 經典
mode-countdown = 限時搶分
mode-puzzle = 解謎
mode-drawn = 自製棋盤
mode-versus = 對戰
mode-run = 生存賽
mode-relaxed = 休閒
mode-words = 單字配對
mode-practice = 練習

## Difficulty

difficulty-easy = 簡單
difficulty-normal = 普通
difficulty-hard = 困難
difficulty-easy-note = 能連的牌多，很好找。
difficulty-normal-note = 有的一眼看到，有的要找一找。
difficulty-hard-note = 能連的牌少，得仔細找。

## Shift

shift-none = 不移動
shift-down = 向下落
shift-up = 向上浮
shift-left = 向左靠
shift-right = 向右靠
shift-split-vertical = 上下分開
shift-gather-vertical = 上下靠攏
shift-split-horizontal = 左右分開
shift-gather-horizontal = 左右靠攏
shift-shear-horizontal = 上半向左，下半向右
shift-shear-vertical = 左半向下，右半向上
shift-outward = 向外散開
shift-inward = 向中心聚攏

## Help used

help-used-none = 未用提示
help-used-solution = 看了答案
help-used-hints = 提示 { $n } 次
help-used-free-hints = 免費提示 { $n } 次
help-used-reshuffles = 洗牌 { $n } 次
help-used-undos = 復原 { $n } 次

## Home

home-tagline = 兩兩相連，一掃而空
home-play = 開始遊戲
home-continue = 繼續遊戲
home-guided = 帶你走前三步
home-pairs-left = 還剩 { $n } 對
home-label = 首頁
home-about-classic = 比速度，破紀錄
home-about-relaxed = 不計時，不會輸
home-about-journey = 120 關，集星星
home-about-daily = 天天換新題
home-about-run = 幾條命，連打十三盤
home-about-versus = 和朋友或電腦比
home-unfinished = 沒玩完的
home-boards = { $n } 局
home-streak = 連續 { $n } 天
home-large = 大字大牌
home-no-clock = 不計時，慢慢玩

## Board

board-label = 棋盤
board-empty = 空格
board-wall = 牆
board-face-down = 背面朝上
board-place = 第 { $row } 列第 { $col } 欄
board-cell = { $content }，{ $place }
board-marked = { $face }，{ $mark }
board-zoom-in = 放大
board-turned = 為了放得下，棋盤轉了個方向：牌{ $name }
board-zoom-out = 縮小

## Hud

hud-pairs = 剩餘
hud-gold = 剩餘元寶
hud-pair-count = { $n } 對
hud-time = 用時
hud-time-left = 剩餘時間
hud-score = 得分
hud-best = 紀錄
hud-to-beat = 目標
hud-pace = 領先/落後
hud-ahead = 領先
hud-behind = 落後
hud-combo = 連擊
hud-combo-of = { $n } 連擊
hud-hint = 提示
hud-reshuffle = 洗牌
hud-undo = 復原
hud-redo = 重做
hud-pause = 暫停
hud-reveal = 看答案
hud-firecracker = 鞭炮
hud-stop-revealing = 停止
hud-rewind = 退回有解的局面
hud-tools = 道具與暫停
hud-added = 罰{ $seconds }秒
hud-taken = 扣{ $seconds }秒
hud-free = 免費

## Outlook

outlook-winnable = 有解
outlook-lost = 無解
outlook-searching = 推算中
outlook-unknown = 未知

## Guide

guide-straight = 點一下這兩張發光的牌：一條直線就能連上。
guide-one-turn = 連線可以從空格裡轉個彎。再點這兩張。
guide-two-turns = 最多轉兩個彎，還可以繞外圈。連上它們，接下來就看你的了！
guide-skip = 略過

## Comment

comment-matched = 消除了{ $face }，還剩 { $left } 對。
comment-hinted = 提示：{ $face }，在{ $from }和{ $to }。
comment-extra-turn = 這樣要轉三個彎，最多只能轉兩個。
comment-out-of-reach = 這兩張牌之間暫時走不通。
comment-struggling = 卡住了？試試上面的「提示」或「洗牌」。
comment-struggling-in-puzzle = 卡住了？試試上面的「提示」。
comment-unproven = 這一對只是最有把握的猜測，免費提供，但不保證能贏。
comment-proved = 現在確定了：消這一對，這局仍然有解。
comment-thinking = 正在尋找能贏的走法……
comment-hopeless = 從現在的局面已經贏不了了。
comment-stuck = 沒有能消的牌了。
comment-burnt-out = 炸彈爆了，這一局輸了。
comment-fizzled = 炸彈沒爆，不要緊。
comment-unwinnable = 這個棋盤照原樣是贏不了的。
comment-rescued = 沒有能消的牌了，已免費為你洗牌。
comment-reshuffled = 已洗牌。
comment-undone = 已復原。
comment-redone = 已重做。
comment-flourish = { $n } 連擊！

## Refusal

refusal-nothing-to-undo = 沒有可以復原的步驟。
refusal-nothing-to-redo = 沒有可以重做的步驟。
refusal-not-in-this-mode = 這個模式裡不能這樣做。
refusal-not-enough-time = 剩餘時間不夠扣了。
refusal-no-arrangement = 牆太多，沒有找到能贏的排法。
refusal-none-winnable = 還沒找到可以退回的有解局面。
refusal-too-long = 這一局用的道具太多，回放已經記不下了。

## Pause

pause-title = 已暫停
pause-resume = 繼續
pause-restart = 重玩這盤
pause-another = 換一盤
pause-copy = 複製編號 { $code }
pause-copied = 已複製：{ $code }
pause-not-copied = 無法使用剪貼簿。內容是：{ $code }
left-game = 剛才那局：{ $progress }
left-take-back = 回去接著玩
replace-title = 還有一局沒玩完
replace-title-of = { $name }開的一局還沒玩完
replace-note = 開新局的話，這一局就記為失敗。
replace-note-gentle = 開新局會替換它。
replace-note-words = 新詞表會取代它，答錯的詞不會再出現。
replace-keep = 繼續這一局
replace-drop = 放棄，開新局
forfeit-title = 要看答案嗎？
forfeit-note = 看了答案，這一局就不算獲勝，再玩這個棋盤也只算練習。
forfeit-keep = 再想想
forfeit-show = 看答案

## Result

result-won = 消完了！
result-gold = 元寶全拿到了！
result-time-up = 時間到
result-out-of-lives = 生命用完了
result-revealed = 這就是答案
result-best-time = 新紀錄！
result-best-score = 最高分！
result-best-puzzle = 最佳解法！
result-rank = 名次
result-bonus = 時間獎勵
result-own-best = 刷新了你的個人紀錄！
result-board-best = 這個棋盤的最佳成績！
result-on-board = 這個棋盤的最好成績：{ $mark }
result-practised = 這個棋盤你見過，所以這一局不算紀錄。
practised = 見過的棋盤
result-to-beat = 最好：{ $mark }
result-quicker = 比原來的紀錄 { $mark } 快了 { $seconds } 秒
result-slower = 離你的紀錄 { $mark } 還差 { $seconds } 秒
result-more = 比原來的紀錄 { $mark } 多了 { $n } 分
result-fewer = 離你的紀錄 { $mark } 還差 { $n } 分
result-level = 追平了你的紀錄 { $mark }
result-speed = 每分鐘幾對
result-combo = 最長連擊
result-misses = 點錯
result-another = 換一盤
result-again = 重玩這盤

## New game

new-game-mode = 模式
new-game-classic = 清空棋盤，刷新紀錄。
new-game-countdown = 兩分鐘，連得越快分越高。
new-game-puzzle = 不計時，不洗牌，慢慢想。
new-game-relaxed = 不計時，不計分，也不會輸。提示和洗牌隨便用。
new-game-size = 棋盤
new-game-small = 小
new-game-standard = 標準
new-game-large = 大
new-game-giant = 超大
new-game-custom = 自訂
new-game-custom-note = 自己訂規則
new-game-shapes = 造型
new-game-shapes-note = 每局換一個
new-game-shape = 造型：{ $name }
new-game-surprise = 隨機造型
new-game-tiles = { $name }，{ $n } 張牌
new-game-difficulty = 難度
new-game-level = 難度：{ $name }
new-game-rows = 列數
new-game-cols = 欄數
new-game-kinds = 圖案種數
new-game-minutes = 限時（分鐘）
new-game-no-limit = 不限
new-game-whole = 行數、列數和圖案數都要填整數。
new-game-time = 限時請按分鐘填寫，例如 2、1.5 或 1:30。
new-game-outside = 連線可以繞外圈
new-game-start = 開始
new-game-more = 更多
new-game-back = 返回
new-game-shift = 每次消除後：{ $name }

## Open

open-title = 開啟棋盤
open-field = 貼上編號或棋盤內容
open-note = 也可以隨時直接貼上，或把檔案拖進視窗。
open-file = 選擇檔案…

## Records

records-played = 局數
records-streak = 連勝
records-unaided = 不用提示的最好成績
records-replay = 重播
records-overall = 共 { $played } 局 · 勝率 { $rate } · 連勝 { $streak } 局，最多連勝 { $best } 局
records-trend = 最近 { $games } 局：最好 { $best }，上一局 { $last }
records-oldest = 較早
records-newest = 最近
records-whose = 看哪些
records-recent = 最近幾局
records-everyone = 大家的前十
records-mine = 我的前十
records-practised = 重玩的最好成績
records-boards = { $n } 個棋盤
records-board = 棋盤
records-title = 戰績
records-empty = 玩完一局，成績就會記在這裡。
records-none-won = 還沒有贏過。
records-setups = 模式與棋盤
records-best-time = 最快
records-best-score = 最高分
records-today = 今天最好
records-average = 最近 { $n } 局平均
records-won = 勝率 { $rate }
records-unfinished = 沒消完
records-no-record = 重玩，不算紀錄
records-help = 備註
records-name = 名字
records-date = 日期
records-export = 匯出…
records-import = 匯入…
records-afresh = 戰績歸零…
records-afresh-title = 把你的戰績歸零嗎？
records-afresh-note = 最好成績和平均成績從頭算起。星星、連續天數和收藏都還在，舊戰績也隨時可以找回來。
records-afresh-do = 歸零
records-since = 從 { $date } 算起
records-restore = 找回舊戰績

## Journey

journey-next = 下一關
journey-coming = 下一關：
journey-postcard = 收下明信片
journey-done = 「{ $name }」走完了！
journey-greetings = { $name }留念
journey-opened = 下一站：{ $name }
journey-map = 地圖
journey-locked = 通過前一關才能開啟。
journey-shut = 未開啟
journey-level = 第 { $n } 關
journey-stars = { $n } 顆星
journey-within = { $time } 以內
journey-shift = 新規則！每消一對，剩下的牌會{ $name }。
journey-walls = 新規則！牆不會消失，連線要繞開它。
journey-closed-edges = 新規則！邊緣封閉，連線不能繞外圈。
journey-mark = 新規則！{ $rule }
journey-first = 山水行
wonder-title = 奇境行
wonder-level = 奇境第 { $n } 關
ending-open = 旅途的終點
ending-first-title = 你登上了廣寒月宮
ending-first = 從荷塘出發，一對一對，連到了月亮上。玉兔已經沏好了茶，歇一歇，回頭看看走過的路吧。
ending-wonder-title = 新年好！
ending-wonder = 冰化了，門開了，最後一朵煙花也升上了天。你正好趕上回家吃年夜飯。
ending-stars = 星星
ending-time = 各關最佳用時合計

## Daily

daily-streak = 連續天數
daily-best-streak = 最長連續
daily-earlier = 上個月
daily-later = 下個月
daily-on-time = 當天完成
daily-late = 補玩完成
daily-today = 今天，所有人玩的都是這一局。
daily-past = 可以補玩，但不計入連續天數。
daily-share = 複製成績
daily-month = 本月：{ $n } / { $total }

## Replay

replay-watch = 看回放
replay-race = 挑戰
replay-save = 儲存…
replay-play = 播放
replay-speed = 速度
replay-position = 進度
replay-you = 你
replay-ghost = 那一局
replay-ahead = 領先 { $seconds } 秒
replay-pairs-ahead = 領先 { $n } 對
replay-behind = 落後 { $seconds } 秒
replay-to-beat = 目標：{ $mark }
replay-beat = 你比那一局快了 { $seconds } 秒。
replay-beaten = 你比那一局慢了 { $seconds } 秒。
replay-tie = 不分勝負！
replay-beat-finish = 你消完了，那一局沒有。
replay-beaten-finish = 那一局消完了，它贏了。
replay-beat-by = 你贏了那一局：{ $by }。
replay-beaten-by = 那一局贏了：{ $by }。
replay-by-points = 多得 { $n } 分
replay-by-hints = 少用 { $n } 次提示
replay-by-undos = 少復原 { $n } 次

## Versus

versus-way-computer = 人機對戰
versus-way-host = 建立房間
versus-way-join = 加入房間
versus-way-computer-note = 一到五位對手。
versus-way-host-note = 同一網路裡的朋友來加入。
versus-way-join-note = 朋友已經開好了房間。
versus-way-duo = 同屏雙人
versus-way-duo-note = 兩個人並肩玩。
versus-note-duo = 雙人對局不計入紀錄。
versus-go-duo = 開始
versus-note-computer = 對戰中不能暫停，也不能復原。
versus-note-host = 請在信得過的家用網路裡使用。
versus-note-join = 口令在房主的畫面上。
versus-go-computer = 開始
versus-go-host = 建立
versus-go-join = 進入
versus-joining = 正在連線…
versus-opponents = 對手
versus-rival-count = { $n } 位對手
versus-strength = 程度
versus-strength-beginner = 新手
versus-strength-skilled = 熟手
versus-strength-master = 高手
versus-friends = 朋友
versus-with-items = 道具賽
versus-items-rule = 道具賽：每連消 { $n } 對，得到一個提示、洗牌或攻擊道具
versus-name = 你的名字
versus-address = 位址
versus-code = 房間口令
versus-nearby = 網路裡的房間
versus-seeking = 正在搜尋網路裡的房間。如果找不到，請輸入房主畫面上的位址。
versus-room-of = { $name }的房間
versus-invite = 請朋友點「對戰」，再點「加入房間」，輸入這個口令。
versus-host = 房主
versus-wins = { $n } 勝
versus-ready = 已準備
versus-not-ready = 未準備
versus-presence-away = 重新連線中
versus-presence-left = 已離開
versus-free-seat = 空位
versus-add-computer = 加入電腦玩家
versus-remove = 移出房間：{ $name }
versus-im-ready = 準備
versus-unready = 取消準備
versus-alone = 等朋友進來，或者加入電腦玩家。
versus-starts-when = 大家都準備好，比賽就開始。
versus-get-ready = 預備
versus-tools = 道具和退出
versus-pairs-left = 對
versus-aim = 把道具對準{ $name }
versus-item-hint = 提示
versus-item-reshuffle = 洗牌
versus-item-mirror = 鏡像
versus-item-fog = 迷霧
versus-item-pairs = 加兩對
versus-earned = 得到道具：{ $item }
versus-thrown = 已向對手使用：{ $item }
versus-a-rival = 對手
versus-struck-mirror = { $name }把你的棋盤翻了個面！
versus-struck-fog = { $name }給你放了迷霧！
versus-struck-pairs = { $name }給你加了兩對牌！
versus-hopeless = 這個局面要洗牌才能消完。沒牌可消時會免費洗牌。
versus-one-item = 扣1個道具
versus-refusal-none-left = 你沒有這個道具。
versus-refusal-not-in-this-mode = 這場對戰裡不能這樣做。
versus-returning = 連線中斷，正在重新連線…
versus-awaited = 正在等 { $name } 重新連線，對方可能已經先完成了。
versus-finish-alone = { $why }你可以自己把這局玩完。
versus-leave = 退出
versus-stay = 留下
versus-leave-title = 要退出嗎？
versus-leave-loses = 比賽還在進行，現在退出算輸一局。
versus-leave-undecided = 房主還沒確認你的成績，現在退出就不計勝負。
versus-leave-closes = 你是房主，退出後房間會關閉。
versus-leave-room = 你將離開這個房間。
versus-won = 你贏了！
versus-lost = { $name }贏了
versus-undecided = 獨自完成，用時 { $time }，不計勝負。
versus-rematch = 再來一局
versus-to-lobby = 回到房間
versus-another = 換一場
versus-same = 大家玩同一個棋盤，先消完的獲勝。
versus-shared = 同一個棋盤，兩個人一起消。
versus-leads = 來追我呀！
versus-hit = 哎喲！

## Players

players-title = 玩家
players-who = 現在是誰在玩？
players-nameless = 玩家
players-name = 名字
players-add = 新增為新玩家
players-rename = 改成我的名字
players-note = 每位玩家都有自己的關卡進度、連續天數和統計。
players-picture = 頭像
players-merge = 合併…
players-delete = 刪除…
players-cancel = 取消
players-merge-title = 把{ $name }的對局併給另一位玩家？
players-merge-into = 合併到
players-merge-do = 合併
players-delete-title = 刪除{ $name }？
players-delete-note = 這位玩家的對局將不再出現在戰績裡。
players-delete-do = 刪除
players-undoable = 隨時可以在「玩家」裡復原。
players-former = 已移除的玩家
players-deleted = 已刪除
players-merged = 已併入{ $name }
players-restore = 復原

## Settings

settings-title = 設定
settings-language = 語言
settings-system = 跟隨系統
settings-tiles = 牌面
settings-animals = 動物
settings-food = 美食
settings-mahjong = 麻將
settings-symbols = 高對比符號
settings-toys = 玩具
settings-travel = 旅行
settings-backdrop = 背景和音樂
settings-lake = 荷塘
settings-garden = 梅園
settings-peaks = 雲海
settings-theme = 主題
settings-light = 白天
settings-dark = 夜晚
settings-effects = 音效
settings-music = 音樂
settings-mute = 靜音
settings-calm = 減少動畫
settings-lamp = 顯示局面是否有解
settings-text-size = 文字大小
settings-large-tiles = 大號牌
settings-hide-clock = 不限時的對局裡隱藏計時
settings-show-pace = 顯示比紀錄領先還是落後

## Help

help-title = 玩法
help-rule = 點選兩張圖案相同的牌。只要能用一條最多轉兩個彎、只經過空格的線連起來，它們就會消除。清空棋盤就贏了。
help-straight = 直線
help-one-turn = 轉一個彎
help-two-turns = 轉兩個彎，可繞外圈
help-three-turns = 三個彎就不行
help-tips = 小提醒
help-fair = 發牌和洗牌保證有解，照著提示走就一定能贏。
help-costs = 提示罰 { $hint } 秒，洗牌罰 { $reshuffle } 秒，復原罰 { $undo } 秒。無牌可消時會免費洗牌。
help-combo = 每對 { $points } 分。{ $seconds } 秒內接著消除就是連擊，最高 { $most } 倍。
help-bonus = 限時的對局裡，每剩 1 秒加 { $points } 分。
help-twins = 按右鍵或長按一張牌，相同的牌都會亮起來。
help-twins-touch = 長按一張牌，相同的牌都會亮起來。
help-credits = 連連看 { $version }，MIT 授權。部分圖案：Microsoft 的 Fluent Emoji（MIT）。圖示：Lucide（ISC）。字型：Fredoka、Nunito、霞鶩文楷 TC（OFL）。

## Keys

keys-title = 鍵盤
keys-move = 移動
keys-leap = 跳過空格
keys-pick = 選牌
keys-twin = 下一張相同的牌
keys-zoom = 縮放大棋盤
keys-paste = 貼上棋盤
keys-space = 空白鍵
keys-action-hint = 提示
keys-action-reshuffle = 洗牌
keys-action-undo = 復原
keys-action-redo = 重做
keys-action-pause = 暫停
keys-action-mirror = 對戰：鏡像
keys-action-fog = 對戰：迷霧
keys-action-pairs = 對戰：加牌
keys-action-another = 馬上換一局
keys-action-new-game = 選棋盤
keys-action-open = 開啟檔案
keys-action-copy = 複製編號
keys-action-mute = 靜音
keys-action-full-screen = 全螢幕
keys-action-help = 玩法說明

## The Run

run-about = 一共十三盤，棋盤越來越大，每盤的移動方式都不同。
run-rule-bar = 時間條不斷減少，每消一對補回一點。
run-rule-lives = 時間用完就扣一條命。
run-rule-reward = 每過一盤，三個禮物裡挑一個。
run-rule-firecracker = 連擊夠長就得一個鞭炮，點著能炸掉幾對。
run-pace = 節奏
run-without-gifts = 舊規則
run-easy = 時間充裕，生命更多。
run-normal = 手不停，就能走得遠。
run-hard = 很少有人能通關。
run-stage = 盤數
run-stage-of = 第 { $n } 盤
run-lives = 生命
run-one-life = 扣1命
run-cleared = 第 { $n } 盤，過了！
run-life-earned = 生命 +1
run-hint-earned = 提示 +1
run-next = 下一盤：{ $name }
run-take = 挑一個禮物
run-gifts = 已有的禮物：{ $names }
run-bang = 砰！
run-charged = 得到一個鞭炮！想點就點（按 B）。
run-charge = { $n } 連擊就能得到鞭炮。
run-go = 開始第 { $n } 盤
run-won = 恭喜通關！
run-another = 再來一輪
run-restart = 從第 1 盤重來
run-furthest = 最遠到第幾盤
run-empty-bar = 時間用完了，扣一條命，已重新洗牌。
run-no-move = 沒有能消的牌了，扣一條命，已重新洗牌。
run-reshuffle = 已洗牌，扣一條命。
run-urgent = 時間快到了！
run-hopeless = 這個局面最後會無牌可消。可以接著消，也可以現在洗牌。
run-no-hint = 提示用完了。
run-last-life = 只剩一條命了，不能洗牌。
gift-life = 加一條命
gift-life-note = 多一次機會。
gift-hints = 錦囊
gift-hints-note = 多 4 次提示。
gift-longer-bar = 加時
gift-longer-bar-note = 以後每盤多 12% 的時間。
gift-refill = 細水長流
gift-refill-note = 每消一對，多補 0.5 秒。
gift-wider-combo = 連擊不斷
gift-wider-combo-note = 連擊可以多等 0.6 秒。
gift-wager = 搏一把
gift-wager-note = 每對多 6 分，但時間少 12%。
gift-thrift = 寸陰寸金
gift-thrift-note = 過關時每剩 1 秒多得 2 分。
gift-short-fuse = 一點就著
gift-short-fuse-note = 得鞭炮需要的連擊少 1 次。
gift-big-bang = 大鞭炮
gift-big-bang-note = 鞭炮每次多炸兩對。

## Relaxed

relaxed-cleared = 已玩盤數
relaxed-count = 已經完成 { $n } 局
relaxed-kept = 這套畫共 { $total } 幅，你已經收藏了 { $n } 幅。
relaxed-next = 下一局
relaxed-change = 選別的…

## Special tiles

marks-title = 特殊牌
marks-with = 特殊牌：{ $rule }
marks-all = 全部特殊牌
mark-ice = 冰塊
mark-ice-rule = 消掉緊挨著的牌，冰才會化。
mark-ice-gone = 冰化了。
mark-crate = 木箱
mark-crate-rule = 木箱會擋路，消掉緊挨著的牌就能打碎它。
mark-crate-gone = 木箱碎了。
mark-lock = 鎖
mark-lock-rule = 消掉所有的鑰匙，鎖才會打開。
mark-lock-gone = 鎖都打開了。
mark-key = 鑰匙
mark-key-rule = 帶鑰匙的牌和普通牌一樣消除。
mark-key-gone = 拿到了鑰匙。
mark-face-down = 暗牌
mark-face-down-rule = 點一下暗牌就能看到圖案；消掉緊挨著的牌，它就會翻開。
mark-face-down-gone = 暗牌翻開了。
mark-gold = 元寶
mark-gold-rule = 消掉所有帶元寶的牌就過關，別的牌可以留著。
mark-gold-gone = 拿到了元寶。
mark-fuse = 炸彈
mark-fuse-rule = 炸彈要在標出的步數之內消掉。
mark-fuse-gone = 炸彈拆掉了。
mark-fuse-of = 炸彈，還剩 { $n } 步

## The shelf

shelf-title = 收藏
shelf-badges = 徽章
shelf-earlier = 上一頁
shelf-later = 下一頁
shelf-spring = 春夏節氣
shelf-autumn = 秋冬節氣
shelf-zodiac = 十二生肖
shelf-flowers = 十二月花
shelf-earned = 已獲得。
shelf-not-yet = 尚未獲得。
shelf-new = 得到徽章：{ $names }
prize-tiles = 「{ $name }」牌面
prize-scenery = 「{ $name }」背景和音樂
prize-opened = 歸你了，在「設定」裡就能換上。
prize-next = 再得 { $n } 顆星，就送{ $name }
prize-use = 換上
prize-in-use = 已換上
shelf-medals = 每日一局獎牌
shelf-medals-note = 一個月完成 10 天得銅牌，20 天得銀牌，全部完成得金牌。補玩也算。
medal-bronze = 銅牌
medal-silver = 銀牌
medal-gold = 金牌
feat-first-win = 初出茅廬
feat-first-win-note = 贏一局
feat-regular = 常客
feat-regular-note = 贏 50 局
feat-veteran = 身經百戰
feat-veteran-note = 贏 500 局
feat-unaided = 火眼金睛
feat-unaided-note = 不用道具贏 10 局
feat-self-reliant = 爐火純青
feat-self-reliant-note = 不用道具贏 100 局
feat-unbeaten = 十連勝
feat-unbeaten-note = 連贏 10 局
feat-quick = 眼疾手快
feat-quick-note = 2 分鐘內完成經典標準棋盤
feat-lightning = 快如閃電
feat-lightning-note = 1 分 15 秒內完成經典標準棋盤
feat-large = 大顯身手
feat-large-note = 完成至少 144 張牌的棋盤
feat-giant = 愚公移山
feat-giant-note = 完成超大棋盤
feat-hard = 迎難而上
feat-hard-note = 贏 10 局困難棋盤
feat-every-shift = 四面八方
feat-every-shift-note = 在全部 13 種移動方式下獲勝
feat-collector = 千姿百態
feat-collector-note = 完成 20 種不同的造型
feat-every-mark = 見多識廣
feat-every-mark-note = 六種特殊牌都贏過
feat-beat-the-clock = 分秒必爭
feat-beat-the-clock-note = 在限時搶分裡清空棋盤
feat-thinker = 深思熟慮
feat-thinker-note = 不用提示解開 10 局新的解謎
feat-first-chapter = 踏上旅途
feat-first-chapter-note = 通過山水行的 10 關
feat-journeys-end = 登上月宮
feat-journeys-end-note = 走完山水行
feat-journey-stars = 滿天星斗
feat-journey-stars-note = 拿到山水行的全部星星
feat-thaw = 破冰
feat-thaw-note = 通過奇境行的 10 關
feat-wonders-end = 回家過年
feat-wonders-end-note = 走完奇境行
feat-wonder-stars = 登峰造極
feat-wonder-stars-note = 拿到奇境行的全部星星
feat-week = 一週不落
feat-week-note = 連續七天完成每日一局
feat-hundred-days = 百日之功
feat-hundred-days-note = 完成 100 天的每日一局
feat-halfway = 過關斬將
feat-halfway-note = 生存賽打到第 7 盤
feat-run-won = 一路通關
feat-run-won-note = 生存賽通關
feat-hard-run-won = 勢如破竹
feat-hard-run-won-note = 在困難節奏下通關
feat-unhurried = 悠然自得
feat-unhurried-note = 完成 25 局休閒
feat-master-beaten = 青出於藍
feat-master-beaten-note = 戰勝高手電腦玩家
feat-good-company = 以牌會友
feat-good-company-note = 和朋友對戰一局

## The workshop

workshop-title = 工坊
workshop-boards = 我的棋盤
workshop-boards-note = 也可以在這裡貼上棋盤，或把檔案拖進來。自己的棋盤會出現在各處的「造型」裡。
workshop-boards-note-touch = 自己的棋盤會出現在各處的「造型」裡。
workshop-pictures = 圖片
workshop-pictures-note = 用自己的照片來玩：選擇圖片，或直接拖進視窗。遊戲會儲存縮小的副本，原圖可以隨意移動。
workshop-pictures-note-touch = 用自己的照片來玩。遊戲只在本機儲存縮小的副本，不會上傳。
workshop-lists = 單字配對
workshop-lists-note = 把詞語和它的意思連起來。可以在這裡貼上詞表，或開啟 CSV、文字、Excel、Anki 檔案。
workshop-lists-note-touch = 把詞語和它的意思連起來。可以開啟 CSV、文字、Excel、Anki 檔案。
workshop-deleted = 已刪除
workshop-deleted-note = 刪除的東西會留在這裡，直到你永久刪除它。
deleted-picture = 這個相簿裡的一張圖片
deleted-album = 整個相簿，{ $n } 張圖片
deleted-draft = 草稿
workshop-name = 名稱
workshop-untitled = 未命名
workshop-sample = 範例
workshop-edit = 編輯
workshop-keep = 儲存
workshop-draft = 繼續草稿
workshop-delete = 刪除「{ $name }」
workshop-moved = 「{ $name }」已移到「已刪除」，可以復原。
workshop-delete-for-good = 永久刪除
workshop-delete-note = 刪除後，這台電腦上的所有玩家都不能再用它，也無法復原。成績不受影響。
workshop-discard = 放棄草稿嗎？
workshop-discard-yes = 放棄草稿
workshop-discard-note = 還有一份草稿沒有儲存，它會移到「已刪除」。
workshop-incomplete = 有些內容無法讀取，或來自更新的版本。它們的檔案保持原樣。
either-title = 這是輪廓，還是棋盤？
either-note = 它可能只是標出了放牌的位置，也可能就是要按寫好的圖案來玩。
either-outline = 按輪廓發牌
either-board = 按原樣玩
editor-title = 畫棋盤
editor-new = 畫新棋盤
editor-how = 點擊或拖曳來畫。鍵盤：方向鍵移動，空白鍵落筆，Shift 加方向鍵連畫。
editor-how-touch = 點按或滑動來畫。
editor-tool = 畫筆：{ $name }
editor-tile = 牌
editor-gap = 空格
editor-wall = 牆
editor-mirror = 對稱
editor-mirror-none = 關
editor-mirror-across = 左右
editor-mirror-down = 上下
editor-mirror-both = 四向
editor-faces = 圖案
editor-dealt = 自動發牌
editor-placed = 自己擺放
editor-face = 圖案：{ $name }
editor-fuse = 炸彈步數
editor-try = 試玩
editor-back = 回到編輯器
editor-trial = 試玩不計入紀錄，也不影響你沒玩完的對局。
editor-trial-label = 試玩 · 不計入紀錄
editor-copy = 複製為文字
editor-export = 存為檔案…
editor-tiles-dealt = { $n } 張，自動發牌
editor-tiles-placed = { $n } 張，自己擺放
album-add = 加入圖片…
album-add-folder = 加入資料夾…
album-count = { $n } 張圖片
album-picture = 圖片 { $n }
album-use = 我的遊戲都用這些圖片
album-in-use = 自己的圖片
album-none = 不使用
album-note = 用於新開的單人遊戲，不夠時用牌面補足。這些對局不進排行榜。
album-no-table = 這一局用的是自己的圖片，不進排行榜。
album-crop = 拖曳方框，或用方向鍵調整。
album-crop-touch = 拖曳方框來調整。
album-zoom = 放大
album-remove = 移除這張
album-importing = 正在加入圖片
album-progress = 第 { $n } 張，共 { $total } 張
words-new = 輸入或貼上詞表
words-how = 每列輸入一對。按 Tab 或 Enter 到下一格，也可以貼上儲存格或多行文字。
words-how-touch = 每列輸入一對，也可以貼上多行文字。
words-check = 如果詞對不正確，請修改讀取方式。
words-encoding = 編碼
words-separator = 分隔方式
words-sheet = 工作表
separator-tab = 定位字元
separator-comma = 逗號
separator-semicolon = 分號
separator-bar = 直線（Markdown）
separator-colon = 冒號
separator-space = 空格
separator-typed = 手打的行，如 a = b
encoding-simplified = 簡體中文
encoding-traditional = 繁體中文
encoding-japanese = 日文
encoding-korean = 韓文
encoding-western = 西歐
encoding-vietnamese = 越南文
words-heading = 第一列是標題
words-parts = 第幾部分（每份最多 { $n } 對）
words-part-kept = 第 { $n } 部分已儲存，這是下一部分。
words-remove = 刪除第 { $n } 列
words-row-half = 第 { $row } 列只有一面。
words-row-long = 第 { $row } 列有一面超過了 { $n } 個字元。
words-too-many = 沒有貼上：一份詞表最多 { $n } 對。
words-too-wide = 詞表只有兩欄，多出的儲存格沒有貼上。
words-matched = 已配對
records-importing = 正在匯入棋盤、相簿和詞表
words-front = 正面
words-back = 背面
words-swap = 正反對調
words-preview = 讀到的詞對
words-count = { $n } 對
words-more = 還有 { $n } 對。
words-per-board = 每盤幾對
words-shuffled = 打亂順序
words-clock = 顯示用時
words-export = 存為檔案發給學生…
words-known = 已掌握
words-status = { $name } · 第 { $n } 盤 · 把淺色的牌和對應的深色牌連起來
words-wrong = 這兩個不是一對。
words-progress = 已掌握 { $n } 對，共 { $total } 對
words-flawless = 一個也沒錯。
words-coming-back = 這幾對還會再出現：
words-done = 全部練完了！
words-to-practise = 建議再練練：
words-practise = 練習這幾對

## Review

review-title = 覆盤
review-graph = 每一對的用時
review-best = 最好的另一局 { $time }
review-seconds = { $seconds } 秒
review-pair = 第 { $n } 對，共 { $total } 對
review-number = 第 { $n } 對
review-options = 看看能連的 { $n } 對
review-open-of = 第 { $n } 對，共 { $total } 對能連
review-open-pair = 這一對也能連
review-earlier = 上一對
review-later = 下一對
review-played = 實際連的
review-played-easiest = 實際連的，也是最好找的
review-easiest = 最好找的一對
review-keeper = 連這一對就仍然有解
review-longest = 找得最久的幾對
review-working = 正在逐步分析…
review-sound = 沒有走進死局。
review-lost-at-once = 連完第一對就已經贏不了了，之前能不能贏還不確定。
review-lost-somewhere = 牌局中途變得無解，但無法確定是哪一步。
review-open = 沒找到哪一步走錯了，不過有些局面算不出來。
review-turn = 第 { $n } 對讓牌局無解
review-cause-burnt-out = 這一步讓炸彈爆了。
review-cause-no-move = 之後再沒有能連的一對。
review-cause-wrong-twins = 這兩張本該各配別的牌，否則之後怎麼連都會卡住。
review-cause-slid = 牌移動之後，怎麼連都會卡住。
review-cause-marks = 按剩下的特殊牌，之後怎麼連都無法過關。
review-try = 從這裡再試
review-empty = 這一局沒有連過牌。
habits-title = 練眼力
habits-about = 根據你最近的計時對局，看看哪類牌你找得慢。
habits-wanting = 再完成 { $n } 局計時對局，就能看出哪類牌你找得慢。
habits-two-turns = 轉兩個彎
habits-round-the-edge = 繞外圈
habits-far-apart = 相隔很遠
habits-few = 這類還太少，暫時看不出。
habits-slow = 這類比其他的多花你 { $percent }% 的時間。
habits-fine = 這類你找得不慢。
drill-start = 練一分鐘
drill-found = 找到 { $n } 對
drill-over = 一分鐘到了。用提示找到的不算。
drill-again = 再練一次

## Sharing

challenge-send = 向朋友挑戰
challenge-reply = 把成績傳給朋友
challenge-copied = 已複製。傳到聊天裡，朋友把它貼進遊戲就能應戰。
challenge-reply-copied = 已複製。發到聊天裡，朋友貼進遊戲就能看到誰贏了。
challenge-beat = 你比{ $name }快了 { $seconds } 秒。
challenge-beaten = { $name }比你快 { $seconds } 秒。
challenge-title = { $name }向你挑戰
challenge-friend = 朋友
challenge-you = 你
challenge-to-beat = 要快過這個時間
challenge-how = 你們玩同一個棋盤。按「開始」才計時。
challenge-winner = { $name }贏了，快 { $seconds } 秒
challenge-play = 玩這個棋盤
share-title = 分享
share-reply = 回覆
share-name = 你的名字（朋友會看到）
card-save = 儲存圖片…
card-copy = 複製圖片
card-scan = 掃碼玩同一盤
link-scan = 用手機掃一掃就能玩，不用安裝。
link-no-code = 內容太多，QR 碼放不下。請改傳連結或檔案。
link-no-link = 內容太多，QR 碼和連結都放不下。請改傳檔案。
link-copy = 複製連結
link-send = 傳送連結
link-copied = 已複製。貼到聊天裡，用手機或電腦點開就能玩。
browser-elsewhere = 遊戲已在另一個分頁裡開啟。
browser-failed = 遊戲意外停止了。已儲存的內容都還在。
browser-go-on = 在這裡繼續
browser-full = 瀏覽器的儲存空間滿了。可以繼續玩，有空間後會自動儲存。
browser-failing = 瀏覽器暫時無法儲存。可以繼續玩，遊戲會一直重試。
browser-forbidden = 這個瀏覽器不允許儲存。關閉頁面後成績就沒了，想保留請先匯出。
browser-keep = 保管好成績
browser-keep-why = 成績只存在這個瀏覽器裡。瀏覽器可能會清除它們，例如 Safari 七天沒開啟就會清除。
browser-install = 加入主畫面
browser-install-how = 在瀏覽器的選單裡選「加入主畫面」或「安裝」。如果是在聊天軟體裡，請先選「在瀏覽器中開啟」。
browser-install-apple = 點 Safari 的「分享」按鈕，再選「加入主畫面」。主畫面上的遊戲一開始沒有成績，請先在這裡匯出，再到那裡匯入。
browser-export = 留一份備份
browser-export-how = 匯出的檔案裡有全部內容。可以在這裡、另一支手機或電腦版裡匯入。
card-copied = 圖片已複製。
card-not-copied = 無法把圖片放進剪貼簿，請改為儲存。

## Two at one screen

duo-race = 比賽
duo-together = 合作
duo-controls = 操作方式
duo-controls-mouse = 鍵盤和滑鼠
duo-controls-keys = 都用鍵盤
duo-controls-touch = 都用觸控
duo-head-start = { $n } 號玩家先消去
duo-player = { $n } 號玩家
duo-keys-left = W A S D 和空白鍵
duo-keys-right = 方向鍵和 Enter
duo-keys-all = 方向鍵和空白鍵
duo-item-left = 道具：Q
duo-item-right = 道具：退格
duo-unproven = 這局可能無解，可以免費洗牌。
duo-by-mouse = 滑鼠
duo-by-touch = 觸控
duo-cleared = 合力過關！
