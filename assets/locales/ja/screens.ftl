### What the screens say.

title = 四川省
close = 閉じる
dismiss = OK
fewer = 減らす：{ $what }
more = 増やす：{ $what }
kind-count = { $n }種類
closed-edges = 外周なし
limit-of = 制限 { $time }

## Mode

mode-journey = 旅
mode-daily = 今日の一局
mode-classic = クラシック
mode-countdown = タイムアタック
mode-puzzle = パズル
mode-drawn = 自作の盤
mode-versus = 対戦
mode-run = 勝ち抜き
mode-relaxed = のんびり
mode-words = 単語ペア
mode-practice = 練習

## Difficulty

difficulty-easy = やさしい
difficulty-normal = ふつう
difficulty-hard = むずかしい
difficulty-easy-note = 取れるペアがいつもたくさんあります。
difficulty-normal-note = すぐ見つかるペアも、少し探すペアもあります。
difficulty-hard-note = 取れるペアが少なく、毎回探すことになります。

## Shift

shift-none = 動かない
shift-down = 下に落ちる
shift-up = 上に浮く
shift-left = 左に寄る
shift-right = 右に寄る
shift-split-vertical = 上下に分かれる
shift-gather-vertical = 上下から集まる
shift-split-horizontal = 左右に分かれる
shift-gather-horizontal = 左右から集まる
shift-shear-horizontal = 上は左へ、下は右へ
shift-shear-vertical = 左は下へ、右は上へ
shift-outward = 外に広がる
shift-inward = 中央に集まる

## Help used

help-used-none = 助けなし
help-used-solution = 解答を表示
help-used-hints = ヒント{ $n }回
help-used-free-hints = 無料ヒント{ $n }回
help-used-reshuffles = シャッフル{ $n }回
help-used-undos = 戻す{ $n }回

## Home

home-tagline = 同じ牌をつないで、全部消そう。
home-play = あそぶ
home-continue = つづきから
home-guided = かんたんな案内つき
home-pairs-left = 残り{ $n }組
home-label = ホーム
home-about-classic = ベストタイムに挑戦
home-about-relaxed = 時計も負けもなし
home-about-journey = 120面で星集め
home-about-daily = 毎日新しい盤
home-about-run = 限られたライフで13面
home-about-versus = 友だちやコンピューターと
home-unfinished = 途中のゲーム
home-boards = { $n }面
home-streak = { $n }日
home-large = 文字と牌を大きく
home-no-clock = 時計なしでゆっくり

## Board

board-label = 盤面
board-empty = 空き
board-wall = 壁
board-face-down = 裏向き
board-place = { $row }行{ $col }列
board-cell = { $content }、{ $place }
board-marked = { $face }、{ $mark }
board-zoom-in = 拡大
board-turned = 画面に合わせて盤を回しました：{ $name }
board-zoom-out = 縮小

## Hud

hud-pairs = 残り
hud-gold = 残りの金
hud-pair-count = { $n }
hud-time = 時間
hud-time-left = 残り時間
hud-score = 得点
hud-best = ベスト
hud-to-beat = 目標
hud-pace = ベスト比
hud-ahead = リード
hud-behind = 遅れ
hud-combo = コンボ
hud-combo-of = コンボ { $n }
hud-hint = ヒント
hud-reshuffle = 混ぜる
hud-undo = 戻す
hud-redo = 進む
hud-pause = 休止
hud-reveal = 解答
hud-firecracker = 爆竹
hud-stop-revealing = 止める
hud-rewind = 解ける局面まで戻す
hud-tools = 助けと一時停止
hud-added = +{ $seconds }秒
hud-taken = −{ $seconds }秒
hud-free = 無料

## Outlook

outlook-winnable = 解けます
outlook-lost = 手詰まり
outlook-searching = 確認中
outlook-unknown = 不明

## Guide

guide-straight = 光っている2枚を選びましょう。まっすぐな線でつながります。
guide-one-turn = 線は空いたマスで曲がれます。この2枚を選びましょう。
guide-two-turns = 曲がれるのは2回まで。外側も通れます。あとは自由にどうぞ！
guide-skip = スキップ

## Comment

comment-matched = { $face }を取りました。残り{ $left }組。
comment-hinted = ヒント：{ $face }、{ $from }と{ $to }。
comment-extra-turn = その線は3回曲がります。曲がれるのは2回までです。
comment-out-of-reach = その2枚の間には、まだ線が通りません。
comment-struggling = 困ったら「ヒント」や「混ぜる」をどうぞ。
comment-struggling-in-puzzle = 困ったら「ヒント」をどうぞ。
comment-unproven = このペアは最善の予想です（無料）。解けるとは限りません。
comment-proved = 確かめました。このペアなら最後まで解けます。
comment-thinking = 解ける手を探しています…
comment-hopeless = この局面からは解けません。
comment-stuck = 取れるペアがありません。
comment-burnt-out = 爆弾が爆発しました。失敗です。
comment-fizzled = 爆弾は不発でした。心配いりません。
comment-unwinnable = この盤は、このままでは解けません。
comment-rescued = 取れるペアがなくなったので、無料で混ぜ直しました。
comment-reshuffled = 混ぜ直しました。
comment-undone = 戻しました。
comment-redone = やり直しました。
comment-flourish = { $n }連続！

## Refusal

refusal-nothing-to-undo = 戻せる手がありません。
refusal-nothing-to-redo = やり直せる手がありません。
refusal-not-in-this-mode = このモードでは使えません。
refusal-not-enough-time = 残り時間が足りません。
refusal-no-arrangement = 壁の間で解ける並べ方が見つかりませんでした。
refusal-none-winnable = 解けると分かっている局面がありません。
refusal-too-long = リプレイに記録できる助けを使い切りました。

## Pause

pause-title = 一時停止中
pause-resume = 再開
pause-restart = 最初から
pause-another = 新しい盤
pause-copy = コード { $code } をコピー
pause-copied = コピーしました：{ $code }
pause-not-copied = クリップボードが使えません。内容はこちらです：{ $code }
left-game = さっきのゲーム：{ $progress }
left-take-back = そちらに戻る
replace-title = 途中のゲームがあります
replace-title-of = { $name }が始めた途中のゲームがあります
replace-note = 新しく始めると、このゲームは負けになります。
replace-note-gentle = 新しい盤に置きかわります。
replace-note-words = 新しいリストに置きかわり、まちがえた単語はもう出ません。
replace-keep = 続ける
replace-drop = あきらめる
forfeit-title = 解答を見ますか？
forfeit-note = このパズルはクリアにならず、次の挑戦は練習扱いになります。
forfeit-keep = もう少し考える
forfeit-show = 見る

## Result

result-won = クリア！
result-gold = 金を全部集めました！
result-time-up = 時間切れ
result-out-of-lives = ライフがなくなりました
result-revealed = これが解答です
result-best-time = ベストタイム更新！
result-best-score = ハイスコア更新！
result-best-puzzle = これまでで最高の解き方！
result-rank = 順位
result-bonus = 時間ボーナス
result-own-best = 自己ベスト！
result-board-best = この盤のベスト！
result-on-board = この盤のベスト：{ $mark }
result-practised = 前に見た盤なので、記録には入りません。
practised = 練習済み
result-to-beat = ベスト：{ $mark }
result-quicker = これまでのベスト { $mark } より{ $seconds }秒速い
result-slower = ベスト { $mark } まであと{ $seconds }秒
result-more = これまでのベスト { $mark } より{ $n }点多い
result-fewer = ベスト { $mark } まであと{ $n }点
result-level = ベスト { $mark } と同じ
result-speed = 毎分のペア
result-combo = 最長コンボ
result-misses = ミス
result-another = 新しい盤
result-again = もう一度

## New game

new-game-mode = モード
new-game-classic = 全部消して、ベストタイムに挑戦。
new-game-countdown = 2分間。すばやく取るほど高得点。
new-game-puzzle = 時計も混ぜ直しもなし。じっくり考えて。
new-game-relaxed = 時計も得点も負けもありません。ヒントは使い放題です。
new-game-size = 盤
new-game-small = 小
new-game-standard = 標準
new-game-large = 大
new-game-giant = 特大
new-game-custom = カスタム
new-game-custom-note = 自由に設定
new-game-shapes = かたち
new-game-shapes-note = 毎回ちがう形
new-game-shape = かたち：{ $name }
new-game-surprise = おまかせ
new-game-tiles = { $name }、{ $n }枚
new-game-difficulty = 難易度
new-game-level = 難しさ：{ $name }
new-game-rows = 行
new-game-cols = 列
new-game-kinds = 種類
new-game-minutes = 制限時間（分）
new-game-no-limit = なし
new-game-whole = 行、列、種類は整数で入力してください。
new-game-time = 制限時間は 2、1.5、1:30 のように分で入力してください。
new-game-outside = 線は盤の外側を通れる
new-game-start = スタート
new-game-more = くわしく
new-game-back = もどる
new-game-shift = 取るたびに：{ $name }

## Open

open-title = 盤を開く
open-field = 盤のコードか、盤面の行を貼り付け
open-note = いつでも貼り付けたり、ファイルをウィンドウにドロップしたりできます。
open-file = ファイルを選ぶ…

## Records

records-played = プレイ数
records-streak = 連勝
records-unaided = 助けなしのベスト
records-replay = リプレイ
records-overall = { $played }局 · 勝率{ $rate } · { $streak }連勝中、最高{ $best }
records-trend = 最近の{ $games }局：ベスト{ $best }、最新{ $last }
records-oldest = 以前
records-newest = 最新
records-whose = 表示するゲーム
records-recent = 最近のゲーム
records-everyone = みんなのベスト
records-mine = 自分のベスト
records-practised = 練習済みのベスト
records-boards = { $n }面
records-board = 盤
records-title = 記録
records-empty = ゲームを終えると、ここに載ります。
records-none-won = まだ勝ちがありません。
records-setups = モードと盤
records-best-time = ベストタイム
records-best-score = ハイスコア
records-today = 今日のベスト
records-average = { $n }回の平均
records-won = 勝率 { $rate }
records-unfinished = 未クリア
records-no-record = 再挑戦のため記録外
records-help = 使った助け
records-name = 名前
records-date = 日付
records-export = 書き出す…
records-import = 読み込む…
records-afresh = 記録をやり直す…
records-afresh-title = 記録を最初からやり直しますか？
records-afresh-note = ベストと平均を最初から数え直します。星、連続日数、コレクションはそのままで、前の記録はいつでも戻せます。
records-afresh-do = やり直す
records-since = { $date }から
records-restore = 前の記録を戻す

## Journey

journey-next = 次の面へ
journey-coming = 次の面：
journey-postcard = 絵はがきを見る
journey-done = 「{ $name }」をクリア！
journey-greetings = { $name }より
journey-opened = 次は「{ $name }」です。
journey-map = 地図
journey-locked = 前の面をクリアすると開きます。
journey-shut = 未開放
journey-level = 第{ $n }面
journey-stars = 星{ $n }
journey-within = { $time }以内
journey-shift = 新ルール！取るたびに：{ $name }。
journey-walls = 新ルール！壁は動かず、線は壁をよけて通ります。
journey-closed-edges = 新ルール！外周が閉じていて、線は外側を通れません。
journey-mark = 新ルール！{ $rule }
journey-first = 山河の旅
wonder-title = ふしぎの旅
wonder-level = ふしぎ{ $n }
ending-open = 旅の終わり
ending-first-title = 月の宮殿に着きました
ending-first = 蓮の池から月まで、一組ずつ歩いてきました。月のうさぎがお茶をいれてくれました。ひと休みして、来た道を振り返りましょう。
ending-wonder-title = あけましておめでとう！
ending-wonder = 氷はとけ、扉は開き、最後の花火が上がりました。ごちそうに間に合いましたね。
ending-stars = 星
ending-time = ベストタイムの合計

## Daily

daily-streak = 連続日数
daily-best-streak = 最長
daily-earlier = 前の月
daily-later = 次の月
daily-on-time = 当日にクリア
daily-late = 後日クリア
daily-today = 今日はみんなが同じ盤です。
daily-past = 過去の日も遊べますが、連続日数は戻りません。
daily-share = 結果をコピー
daily-month = 今月：{ $n } / { $total }

## Replay

replay-watch = リプレイ
replay-race = 競う
replay-save = 保存…
replay-play = 再生
replay-speed = 速さ
replay-position = 位置
replay-you = あなた
replay-ghost = ゴースト
replay-ahead = { $seconds }秒リード
replay-pairs-ahead = { $n }組リード
replay-behind = { $seconds }秒遅れ
replay-to-beat = 目標：{ $mark }
replay-beat = ゴーストに{ $seconds }秒勝ちました。
replay-beaten = ゴーストが{ $seconds }秒速かったです。
replay-tie = 引き分けです！
replay-beat-finish = あなたはクリアし、ゴーストはできませんでした。
replay-beaten-finish = ゴーストがクリアしたので、ゴーストの勝ちです。
replay-beat-by = ゴーストに勝ちました（{ $by }）。
replay-beaten-by = ゴーストの勝ちです（{ $by }）。
replay-by-points = { $n }点差
replay-by-hints = ヒントが{ $n }回少ない
replay-by-undos = 戻すが{ $n }回少ない

## Versus

versus-way-computer = CPU
versus-way-host = 部屋を作る
versus-way-join = 部屋に入る
versus-way-computer-note = 1〜5人と競います。
versus-way-host-note = 同じネットワークの友だちと。
versus-way-join-note = 友だちが作った部屋へ。
versus-way-duo = 1画面で2人
versus-way-duo-note = 並んで遊びます。
versus-note-duo = この対戦は記録に残りません。
versus-go-duo = スタート
versus-note-computer = 対戦では一時停止も「戻す」もできません。
versus-note-host = 信頼できる家庭内ネットワーク向けです。
versus-note-join = コードはホストの画面に出ています。
versus-go-computer = スタート
versus-go-host = 部屋を開く
versus-go-join = 入る
versus-joining = 接続中…
versus-opponents = 相手
versus-rival-count = 相手{ $n }人
versus-strength = 強さ
versus-strength-beginner = 初級
versus-strength-skilled = 中級
versus-strength-master = 達人
versus-friends = 友だち
versus-with-items = アイテム
versus-items-rule = アイテム：すばやく{ $n }連続で取るたびに、ヒント、シャッフル、攻撃のどれかを獲得
versus-name = あなたの名前
versus-address = アドレス
versus-code = 部屋のコード
versus-nearby = ネットワーク上の部屋
versus-seeking = 部屋を探しています。見つからないときは、ホストの画面のアドレスを入力してください。
versus-room-of = { $name }の部屋
versus-invite = 友だちは「対戦」から「部屋に入る」を選び、このコードを入力します。
versus-host = ホスト
versus-wins = { $n }勝
versus-ready = 準備OK
versus-not-ready = 準備中
versus-presence-away = 再接続中
versus-presence-left = 退出
versus-free-seat = 空席
versus-add-computer = コンピューターを追加
versus-remove = { $name }を外す
versus-im-ready = 準備できた
versus-unready = ちょっと待って
versus-alone = 友だちを待つか、コンピューターを追加してください。
versus-starts-when = 全員の準備ができると始まります。
versus-get-ready = よーい
versus-tools = アイテムと退出
versus-pairs-left = 組
versus-aim = { $name }をねらう
versus-item-hint = ヒント
versus-item-reshuffle = 混ぜる
versus-item-mirror = 鏡
versus-item-fog = 霧
versus-item-pairs = +2組
versus-earned = アイテム獲得：{ $item }
versus-thrown = 攻撃しました：{ $item }
versus-a-rival = 相手
versus-struck-mirror = { $name }に盤を反転されました！
versus-struck-fog = { $name }に霧をかけられました！
versus-struck-pairs = { $name }に2組増やされました！
versus-hopeless = この盤は混ぜ直しが必要です。手がなくなると無料で混ぜ直します。
versus-one-item = アイテム−1
versus-refusal-none-left = そのアイテムは持っていません。
versus-refusal-not-in-this-mode = この対戦では使えません。
versus-returning = 接続が切れました。再接続中…
versus-awaited = { $name } の再接続を待っています。先にクリアしているかもしれません。
versus-finish-alone = { $why }ひとりで最後まで遊べます。
versus-leave = 退出
versus-stay = 残る
versus-leave-title = 退出しますか？
versus-leave-loses = 対戦中です。退出すると負けになります。
versus-leave-undecided = ホストがまだゴールを確認していません。いま退出すると無効になります。
versus-leave-closes = あなたがホストです。部屋は全員に対して閉じます。
versus-leave-room = 部屋から出ます。
versus-won = あなたの勝ち！
versus-lost = { $name }の勝ち
versus-undecided = ひとりで{ $time }でクリア。勝ちにも負けにもなりません。
versus-rematch = もう一戦
versus-to-lobby = 部屋に戻る
versus-another = 別の対戦
versus-same = 全員が同じ盤。先に全部消した人の勝ちです。
versus-shared = ひとつの盤を、力を合わせて消します。
versus-leads = お先に！
versus-hit = いたっ！

## Players

players-title = プレイヤー
players-who = だれが遊びますか？
players-nameless = プレイヤー
players-name = 名前
players-add = 新しく追加
players-rename = 自分の名前にする
players-note = 旅、連勝、成績はプレイヤーごとに別です。
players-picture = アイコン
players-merge = 統合…
players-delete = 削除…
players-cancel = キャンセル
players-merge-title = { $name }の記録をほかのプレイヤーに移しますか？
players-merge-into = 統合先
players-merge-do = 統合
players-delete-title = { $name }を削除しますか？
players-delete-note = そのゲームは記録から外れます。
players-delete-do = 削除
players-undoable = 「プレイヤー」でいつでも元に戻せます。
players-former = 外したプレイヤー
players-deleted = 削除済み
players-merged = { $name }に統合
players-restore = 元に戻す

## Settings

settings-title = 設定
settings-language = 言語
settings-system = システム
settings-tiles = 牌
settings-animals = どうぶつ
settings-food = たべもの
settings-mahjong = 麻雀牌
settings-symbols = 記号
settings-toys = おもちゃ
settings-travel = 旅行
settings-backdrop = 背景と音楽
settings-lake = 湖
settings-garden = 庭園
settings-peaks = 山
settings-theme = テーマ
settings-light = 昼
settings-dark = 夜
settings-effects = 効果音
settings-music = 音楽
settings-mute = 消音
settings-calm = 動きを減らす
settings-lamp = 解けるかどうかを表示
settings-text-size = 文字の大きさ
settings-large-tiles = 大きな牌
settings-hide-clock = 制限時間がないときは時計を隠す
settings-show-pace = ベストとの差を表示する

## Help

help-title = 遊び方
help-rule = 同じ絵柄の牌を2枚選びます。空いたマスを通り、曲がるのが2回までの線でつながれば消えます。全部消せばクリアです。
help-straight = まっすぐ
help-one-turn = 1回曲がる
help-two-turns = 2回曲がる、外側も可
help-three-turns = 3回はだめ
help-tips = 知っておくと便利
help-fair = 配られた盤も混ぜ直した盤も必ず解けます。ヒントに従えば解けるままです。
help-costs = ヒントは{ $hint }秒、シャッフルは{ $reshuffle }秒、戻すのは{ $undo }秒かかります。手がなくなったときのシャッフルは無料です。
help-combo = 1組は{ $points }点。{ $seconds }秒以内に続けて取ると、最大{ $most }倍になります。
help-bonus = 制限時間があるときは、残り1秒につき{ $points }点です。
help-twins = 牌を右クリックか長押しすると、同じ牌が光ります。
help-twins-touch = 牌を長押しすると、同じ牌が光ります。
help-credits = Lianliankan { $version }、MIT ライセンス。絵文字：Microsoft の Fluent Emoji（MIT）。アイコン：Lucide（ISC）。フォント：Fredoka、Nunito、LXGW WenKai TC（OFL）。

## Keys

keys-title = キーボード
keys-move = 移動
keys-leap = 空きを飛ばす
keys-pick = 牌を選ぶ
keys-twin = 次の同じ牌
keys-zoom = 大きな盤の拡大縮小
keys-paste = 盤を貼り付け
keys-space = スペース
keys-action-hint = ヒント
keys-action-reshuffle = 混ぜる
keys-action-undo = 戻す
keys-action-redo = 進む
keys-action-pause = 一時停止
keys-action-mirror = 対戦：鏡
keys-action-fog = 対戦：霧
keys-action-pairs = 対戦：2組
keys-action-another = すぐに新しい盤
keys-action-new-game = 盤を選ぶ
keys-action-open = ファイルを開く
keys-action-copy = コードをコピー
keys-action-mute = 消音
keys-action-full-screen = 全画面
keys-action-help = このページ

## The Run

run-about = 全13面。盤はだんだん大きくなり、動き方も毎回変わります。
run-rule-bar = バーは減り続け、1組取るごとに少し回復します。
run-rule-lives = 時間切れでライフが1つ減ります。
run-rule-reward = 1面ごとに、3つの贈り物から1つ選びます。
run-rule-firecracker = 長いコンボで爆竹がもらえ、数ペアを一気に消せます。
run-pace = ペース
run-without-gifts = 旧ルール
run-easy = 時間はたっぷり、ライフも多め。
run-normal = 手を止めなければ、先まで行けます。
run-hard = 最後まで行ける人はわずかです。
run-stage = ステージ
run-stage-of = ステージ{ $n }
run-lives = ライフ
run-one-life = ライフ−1
run-cleared = ステージ{ $n }クリア！
run-life-earned = ライフ+1
run-hint-earned = ヒント+1
run-next = 次：{ $name }
run-take = 贈り物を1つ選ぶ
run-gifts = 持っている贈り物：{ $names }
run-bang = パン！
run-charged = 爆竹を獲得！好きなときに使えます（B）。
run-charge = { $n }コンボで爆竹がもらえます。
run-go = ステージ{ $n }へ
run-won = 全ステージクリア！
run-another = 新しく挑戦
run-restart = ステージ1から
run-furthest = 最高ステージ
run-empty-bar = 時間切れです。ライフが1つ減り、混ぜ直しました。
run-no-move = 手がなくなりました。ライフが1つ減り、混ぜ直しました。
run-reshuffle = ライフ1つで混ぜ直しました。
run-urgent = 残り時間わずか！
run-hopeless = この盤はいずれ手詰まりになります。続けるか、いま混ぜ直しましょう。
run-no-hint = ヒントはもうありません。
run-last-life = 混ぜ直すと最後のライフがなくなります。
gift-life = ライフ
gift-life-note = ライフが1つ増えます。
gift-hints = ヒント
gift-hints-note = ヒントが4回増えます。
gift-longer-bar = 時間延長
gift-longer-bar-note = 以後、時間が12%増えます。
gift-refill = 回復アップ
gift-refill-note = 1ペアで戻る時間が0.5秒増えます。
gift-wider-combo = コンボ延長
gift-wider-combo-note = コンボの猶予が0.6秒のびます。
gift-wager = 大勝負
gift-wager-note = 1ペア+6点、時間は12%減。
gift-thrift = 時は金なり
gift-thrift-note = 残り1秒につき+2点。
gift-short-fuse = 早い火花
gift-short-fuse-note = 爆竹が1コンボ早くもらえます。
gift-big-bang = 大きな爆竹
gift-big-bang-note = 爆竹で消えるペアが2つ増えます。

## Relaxed

relaxed-cleared = クリア数
relaxed-count = これまでに{ $n }面
relaxed-kept = 全{ $total }枚のうち{ $n }枚を集めました。
relaxed-next = 次の盤
relaxed-change = 選び直す…

## Special tiles

marks-title = 特殊牌
marks-with = 特殊牌：{ $rule }
marks-all = すべての特殊牌
mark-ice = 氷
mark-ice-rule = 氷は、となりの牌を取るととけます。
mark-ice-gone = 氷がとけました。
mark-crate = 木箱
mark-crate-rule = 木箱は、となりの牌を取るまで線をふさぎます。
mark-crate-gone = 木箱がこわれました。
mark-lock = 錠
mark-lock-rule = 鍵をすべて取ると錠が開きます。
mark-lock-gone = 錠が開きました。
mark-key = 鍵
mark-key-rule = 鍵つきの牌は、ふつうの牌と同じように取れます。
mark-key-gone = 鍵を取りました。
mark-face-down = 裏向き
mark-face-down-rule = 裏向きの牌は選ぶと見えます。となりを取ると表になります。
mark-face-down-gone = 牌が表になりました。
mark-gold = 金
mark-gold-rule = 金の牌をすべて取ればクリア。ほかは残してかまいません。
mark-gold-gone = 金を取りました。
mark-fuse = 爆弾
mark-fuse-rule = 爆弾は、表示された手数以内に取ります。
mark-fuse-gone = 爆弾を解除しました。
mark-fuse-of = 爆弾、あと{ $n }手

## The shelf

shelf-title = コレクション
shelf-badges = バッジ
shelf-earlier = 前のページ
shelf-later = 次のページ
shelf-spring = 春と夏の節気
shelf-autumn = 秋と冬の節気
shelf-zodiac = 十二支
shelf-flowers = 十二か月の花
shelf-earned = 達成。
shelf-not-yet = 未達成。
shelf-new = 新しいバッジ：{ $names }
prize-tiles = 「{ $name }」の牌
prize-scenery = 「{ $name }」の背景と音楽
prize-opened = 手に入れました。設定で選べます。
prize-next = あと星{ $n }個で{ $name }
prize-use = 使う
prize-in-use = 使用中
shelf-medals = 「今日の一局」のメダル
shelf-medals-note = ひと月に10面で銅、20面で銀、全部で金です。過去の日も数えます。
medal-bronze = 銅
medal-silver = 銀
medal-gold = 金
feat-first-win = はじめの一歩
feat-first-win-note = 1回クリアする
feat-regular = 常連
feat-regular-note = 50回クリアする
feat-veteran = ベテラン
feat-veteran-note = 500回クリアする
feat-unaided = 自分の目で
feat-unaided-note = 助けなしで10回クリアする
feat-self-reliant = ひとり立ち
feat-self-reliant-note = 助けなしで100回クリアする
feat-unbeaten = 負け知らず
feat-unbeaten-note = 10連勝する
feat-quick = 早わざ
feat-quick-note = クラシックの標準を2:00未満でクリアする
feat-lightning = 電光石火
feat-lightning-note = クラシックの標準を1:15未満でクリアする
feat-large = 広い世界
feat-large-note = 144枚以上の盤をクリアする
feat-giant = 山を動かす
feat-giant-note = 特大の盤をクリアする
feat-hard = いばらの道
feat-hard-note = むずかしい盤を10回クリアする
feat-every-shift = 四方八方
feat-every-shift-note = 13通りの動き方すべてでクリアする
feat-collector = コレクター
feat-collector-note = 20種類のかたちをクリアする
feat-every-mark = あの手この手
feat-every-mark-note = 6種類の特殊牌それぞれでクリアする
feat-beat-the-clock = 時間との勝負
feat-beat-the-clock-note = タイムアタックをクリアする
feat-thinker = 考える人
feat-thinker-note = 初見のパズルをヒントなしで10問解く
feat-first-chapter = 旅立ち
feat-first-chapter-note = 「山河の旅」を10面クリアする
feat-journeys-end = 月まで
feat-journeys-end-note = 「山河の旅」を終える
feat-journey-stars = 満天の星
feat-journey-stars-note = 「山河の旅」の星をすべて集める
feat-thaw = 雪どけ
feat-thaw-note = 「ふしぎの旅」を10面クリアする
feat-wonders-end = ただいま
feat-wonders-end-note = 「ふしぎの旅」を終える
feat-wonder-stars = ふしぎの極み
feat-wonder-stars-note = 「ふしぎの旅」の星をすべて集める
feat-week = まる一週間
feat-week-note = 「今日の一局」を7日続けてクリアする
feat-hundred-days = 百日
feat-hundred-days-note = 「今日の一局」を100回クリアする
feat-halfway = 折り返し
feat-halfway-note = 勝ち抜きでステージ7に着く
feat-run-won = 十三面制覇
feat-run-won-note = 勝ち抜きを最後までクリアする
feat-hard-run-won = 鋼の心
feat-hard-run-won-note = 「むずかしい」で勝ち抜きをクリアする
feat-unhurried = ゆうゆう
feat-unhurried-note = 「のんびり」を25面クリアする
feat-master-beaten = 大金星
feat-master-beaten-note = 達人のコンピューターに勝つ
feat-good-company = よい仲間
feat-good-company-note = 友だちと対戦する

## The workshop

workshop-title = 工房
workshop-boards = 自作の盤
workshop-boards-note = ここに盤を貼り付けたり、ファイルをドロップしたりもできます。自作の盤は各設定の「かたち」に出ます。
workshop-boards-note-touch = 自作の盤は各設定の「かたち」に出ます。
workshop-pictures = 写真
workshop-pictures-note = 自分の写真で遊べます。選ぶか、ウィンドウにドロップしてください。小さなコピーを保存するので、元の写真は動かしても大丈夫です。
workshop-pictures-note-touch = 自分の写真で遊べます。小さなコピーをここに保存するだけで、どこにも送りません。
workshop-lists = 単語ペア
workshop-lists-note = 単語と意味をつなぎます。ここにリストを貼り付けるか、CSV、テキスト、Excel、Anki のファイルを開いてください。
workshop-lists-note-touch = 単語と意味をつなぎます。CSV、テキスト、Excel、Anki のファイルを開けます。
workshop-deleted = 削除済み
workshop-deleted-note = 削除したものは、完全に削除するまでここに残ります。
deleted-picture = このアルバムの写真 1 枚
deleted-album = アルバム（{ $n }枚）
deleted-draft = 下書き
workshop-name = 名前
workshop-untitled = 名前なし
workshop-sample = 見本
workshop-edit = 編集
workshop-keep = 保存
workshop-draft = 下書きを続ける
workshop-delete = 「{ $name }」を削除
workshop-moved = 「{ $name }」を「削除済み」に移しました。元に戻せます。
workshop-delete-for-good = 完全に削除
workshop-delete-note = このコンピューターの全員から消え、元に戻せません。記録は残ります。
workshop-discard = 下書きを捨てますか？
workshop-discard-yes = 捨てる
workshop-discard-note = まだ保存していない作りかけがあります。「削除済み」に移ります。
workshop-incomplete = 読めないものや、新しいバージョンのものがあります。ファイルはそのまま残してあります。
either-title = かたちだけ？ それとも盤面？
either-note = 牌を置く場所だけを示しているのか、絵柄まで決めてあるのか、どちらにも読めます。
either-outline = 絵柄を配る
either-board = そのまま遊ぶ
editor-title = エディター
editor-new = 盤を描く
editor-how = クリックかドラッグで描きます。キーなら矢印、スペース、Shift＋矢印。
editor-how-touch = タップかドラッグで描きます。
editor-tool = ブラシ：{ $name }
editor-tile = 牌
editor-gap = 空き
editor-wall = 壁
editor-mirror = 対称
editor-mirror-none = なし
editor-mirror-across = 左右
editor-mirror-down = 上下
editor-mirror-both = 両方
editor-faces = 絵柄
editor-dealt = おまかせ
editor-placed = 自分で置く
editor-face = 絵柄：{ $name }
editor-fuse = 爆弾の手数
editor-try = 試す
editor-back = エディターに戻る
editor-trial = お試しは記録されず、途中のゲームもそのままです。
editor-trial-label = お試し · 記録されません
editor-copy = テキストでコピー
editor-export = ファイルに保存…
editor-tiles-dealt = { $n }枚、おまかせ
editor-tiles-placed = { $n }枚、配置済み
album-add = 写真を追加…
album-add-folder = フォルダーを追加…
album-count = { $n }枚
album-picture = 写真{ $n }
album-use = この写真をゲームに使う
album-in-use = 自分の写真
album-none = 使わない
album-note = 新しいひとり用ゲームで使い、足りない分は牌セットで補います。そのゲームは順位表に載りません。
album-no-table = 自分の写真で遊んだので、順位表には載りません。
album-crop = 枠をドラッグするか、矢印キーで動かします。
album-crop-touch = 枠をドラッグして動かします。
album-zoom = 拡大
album-remove = 取り除く
album-importing = 写真を追加中
album-progress = { $total }枚中{ $n }枚目
words-new = リストを入力・貼り付け
words-how = 1 行に 1 組ずつ入力します。Tab か Enter で次のマスへ進みます。セルや行の貼り付けもできます。
words-how-touch = 1 行に 1 組ずつ入力するか、複数の行を貼り付けます。
words-check = ペアがおかしいときは、読み方を変えてください。
words-encoding = 文字コード
words-separator = 区切り
words-sheet = シート
separator-tab = タブ
separator-comma = カンマ
separator-semicolon = セミコロン
separator-bar = 縦線（Markdown）
separator-colon = コロン
separator-space = スペース
separator-typed = 入力した行（a = b など）
encoding-simplified = 簡体字中国語
encoding-traditional = 繁体字中国語
encoding-japanese = 日本語
encoding-korean = 韓国語
encoding-western = 西ヨーロッパ
encoding-vietnamese = ベトナム語
words-heading = 1 行目は見出し
words-parts = パート（1 リスト { $n } 組まで）
words-part-kept = パート { $n } を保存しました。次はこちらです。
words-remove = { $n } 行目を削除
words-row-half = { $row } 行目は片面しかありません。
words-row-long = { $row } 行目に { $n } 文字を超える面があります。
words-too-many = 貼り付けていません。1 つのリストは { $n } 組までです。
words-too-wide = リストは 2 列なので、はみ出したセルは貼り付けていません。
words-matched = そろえたペア
records-importing = 盤面・アルバム・リストを読み込み中
words-front = 表
words-back = 裏
words-swap = 表裏を入れかえる
words-preview = 読み取ったペア
words-count = { $n }組
words-more = ほか{ $n }組。
words-per-board = 1面のペア数
words-shuffled = 順番をランダムに
words-clock = 時計を表示
words-export = クラス用に保存…
words-known = 覚えた
words-status = { $name } · { $n }面目 · 明るい牌と暗い牌をつなぎます
words-wrong = その2枚はペアではありません。
words-progress = { $total }組中{ $n }組を覚えました
words-flawless = ミスなしです。
words-coming-back = もう一度出ます：
words-done = リスト終了！
words-to-practise = 復習しましょう：
words-practise = これを復習する

## Review

review-title = 振り返り
review-graph = 1組ごとの時間
review-best = ほかの局のベスト { $time }
review-seconds = { $seconds }秒
review-pair = { $total }組中{ $n }組目
review-number = { $n }組目
review-options = 取れるペアを見る（{ $n }）
review-open-of = 取れるペア { $n } / { $total }
review-open-pair = このペアが取れました
review-earlier = 前の組
review-later = 次の組
review-played = 取った組
review-played-easiest = 取った組（いちばん見つけやすい）
review-easiest = いちばん見つけやすい組
review-keeper = これなら解けるままでした
review-longest = 長く探した組
review-working = 局面を調べています…
review-sound = どの手のあとも、解ける局面でした。
review-lost-at-once = 1組目のあとには解けなくなっていました。その前に解けたかは不明です。
review-lost-somewhere = 途中で解けなくなりました。どの手かは不明です。
review-open = 敗着と証明できた手はありません。不明な局面もあります。
review-turn = { $n }組目が敗着です
review-cause-burnt-out = 爆弾が爆発しました。
review-cause-no-move = つなげる組がなくなりました。
review-cause-wrong-twins = この2枚は別の相手と組む必要がありました。この先はどう取っても詰まります。
review-cause-slid = 牌が動いたあとは、どう取っても詰まります。
review-cause-marks = 残った特殊牌では、どう取ってもクリアできません。
review-try = ここから試す
review-empty = このゲームでは1組も取っていません。
habits-title = 目をきたえる
habits-about = 最近の時間つきゲームから、組の種類ごとの見つける速さを調べます。
habits-wanting = 時間つきのゲームをあと{ $n }回終えると、苦手な組が分かります。
habits-two-turns = 2回曲がる
habits-round-the-edge = 外側を回る
habits-far-apart = 遠く離れている
habits-few = まだ数が少なく、判断できません。
habits-slow = ほかの組より{ $percent }%長くかかっています。
habits-fine = 苦手ではありません。
drill-start = 1分間練習
drill-found = { $n }組発見
drill-over = 1分たちました。ヒントで見つけた組は数えません。
drill-again = もう一度

## Sharing

challenge-send = 友だちに挑戦
challenge-reply = タイムを返信
challenge-copied = コピーしました。チャットに貼り付け、友だちがゲームに貼り付けます。
challenge-reply-copied = コピーしました。チャットで送ると、相手も勝敗を見られます。
challenge-beat = { $name }に{ $seconds }秒勝ちました。
challenge-beaten = { $name }が{ $seconds }秒速かったです。
challenge-title = { $name }からの挑戦
challenge-friend = 友だち
challenge-you = あなた
challenge-to-beat = 目標タイム
challenge-how = 同じ盤で勝負します。始めるまで時計は動きません。
challenge-winner = { $name }の勝ち（{ $seconds }秒差）
challenge-play = この盤で遊ぶ
share-title = 共有
share-reply = 返事
share-name = あなたの名前（相手に表示されます）
card-save = 画像を保存…
card-copy = 画像をコピー
card-scan = 読み取って同じ盤に挑戦
link-scan = スマホのカメラで読み取ると遊べます。インストールはいりません。
link-no-code = 長すぎて QR コードに入りません。リンクかファイルで送ってください。
link-no-link = 長すぎて QR コードにもリンクにも入りません。ファイルで送ってください。
link-copy = リンクをコピー
link-send = リンクを送る
link-copied = コピーしました。チャットに貼り付けてください。スマホでもパソコンでも開けます。
browser-elsewhere = ゲームは別のタブで開いています。
browser-failed = ゲームが止まりました。保存済みの内容は無事です。
browser-go-on = ここで続ける
browser-full = ブラウザーの保存領域がいっぱいです。そのまま遊べます。空きができしだい保存します。
browser-failing = ブラウザーが今は保存できません。そのまま遊べます。保存は続けて試します。
browser-forbidden = このブラウザーでは保存できません。書き出さないと、記録はページを閉じると消えます。
browser-keep = 記録を守る
browser-keep-why = 記録はこのブラウザーの中にしかありません。ブラウザーが消すことがあり、Safari は 7 日間開かないと消します。
browser-install = ホーム画面に追加
browser-install-how = ブラウザーのメニューで「ホーム画面に追加」か「インストール」を選びます。チャットアプリの中なら、先に「ブラウザーで開く」を選んでください。
browser-install-apple = Safari の共有ボタンから「ホーム画面に追加」を選びます。そちらには記録が引き継がれないので、ここで書き出して、そちらで読み込んでください。
browser-export = コピーを残す
browser-export-how = 書き出すと、すべてが 1 つのファイルになります。ここでも、別のスマホでも、パソコン版でも読み込めます。
card-copied = 画像をコピーしました。
card-not-copied = クリップボードに画像を入れられません。保存してください。

## Two at one screen

duo-race = 競争
duo-together = 協力
duo-controls = 操作
duo-controls-mouse = キーとマウス
duo-controls-keys = キー
duo-controls-touch = タッチ
duo-head-start = プレイヤー{ $n }のハンデ
duo-player = プレイヤー{ $n }
duo-keys-left = W A S D とスペース
duo-keys-right = 矢印と Enter
duo-keys-all = 矢印とスペース
duo-item-left = アイテム：Q
duo-item-right = アイテム：Backspace
duo-unproven = 解けないかもしれません。無料で混ぜ直せます。
duo-by-mouse = マウス
duo-by-touch = タッチ
duo-cleared = ふたりでクリア！
