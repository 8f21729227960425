### What the backend and llk tell a player: mistakes, trouble and news.

## Board files

file-too-large = 盤ファイルの上限の 1 MiB を超えています。
file-no-grid = 牌の行がありません。
file-spreadsheet = これは表計算ファイルか圧縮ファイルで、テキストではありません。CSV で保存するか、セルをコピーしてここに貼り付けてください。
file-unclosed = 配列が閉じていません。末尾が切れているようです。最後のかっこまでコピーし直してください。
file-cell = 「{ $text }」はマスではありません。種類は 1〜42、空きは「.」、壁は「#」と書きます。
file-fuse = 「{ $text }」は爆弾ではありません。7f12 のように、種類、f、1〜999 の手数を書きます。
file-no-key = 錠があるのに、盤に鍵がありません。7k のように鍵を加えてください。
file-ragged = この行は{ $found }マスですが、ほかの行は{ $expected }マスです。
file-odd-kind = 種類{ $kind }が奇数枚（{ $count }枚）あり、1枚が余ります。
file-kinds = 絵柄が{ $count }種類あります。盤には42種類までです。
file-outline = これはかたちだけで、絵柄がありません。先に「llk deal --shape」で配ってください。
file-stacked = これは牌を積み重ねる別のゲームの配置です。Lianliankan は1段だけで遊びます。
file-shift = 「{ $name }」という動き方はありません。次から選んでください：{ $all }。
file-paths = 「paths」は「outside」か「inside」です。「{ $name }」ではありません。
file-key = 「{ $key }」という設定はありません。「shift: …」や「paths: …」を1行ずつ書きます。
file-conflict = 「{ $key }」が2回、違う値で設定されています。
file-line = { $line }行目：{ $cause }

## Board codes

code-character = 盤のコードに { $character } は使われません。
code-length = 盤のコードは英数字12〜21文字ですが、これは{ $n }文字です。
code-mistyped = この盤のコードには打ち間違いがあります。検査文字が合いません。
code-newer = この盤のコードは新しいバージョンのものです。更新すると遊べます。
code-several = 盤のコードが複数あります。遊ぶものを1つだけ貼り付けてください。
code-none = 盤も盤のコードも見つかりません。コードは 1000-009K-PZ4D のような形です。

## Setting a game up

recipe-rows = 盤の行数は2〜40です。{ $n }にはできません。
recipe-cols = 盤の列数は2〜60です。{ $n }にはできません。
recipe-kinds = 牌の種類は1〜42です。{ $n }にはできません。
recipe-shape-size = かたちのある盤の行数と列数は、そのかたちで決まります。
recipe-too-many-kinds = この盤は{ $pairs }組なので、{ $kinds }種類は入りません。{ $pairs }種類以下にするか、盤を大きくしてください。
setup-limit = 制限時間は5秒から99分までです。
setup-level = その面はありません。
setup-marks = 特殊牌はクラシック、パズル、のんびりで使えます。
setup-unfillable = このかたちを解けるように配る方法が見つかりません。壁を減らしてください。
setup-too-much-ice = このかたちを解けるように配る方法が見つかりません。氷を減らしてください。
setup-too-many-crates = このかたちを解けるように配る方法が見つかりません。木箱を減らしてください。
setup-too-many-locks = このかたちを解けるように配る方法が見つかりません。錠を減らしてください。
setup-too-many-fuses = このかたちを解けるように配る方法が見つかりません。爆弾を減らしてください。
setup-too-many-marks = このかたちを解けるように配る方法が見つかりません。特殊な牌を減らしてください。
setup-outline = 自作の盤はクラシック、パズル、のんびり、対戦で使えます。
setup-date = その日付はありません。
setup-not-open = この盤はまだ開いていません。
setup-race-board = 対戦の盤は 20×30 など、600マスまでです。
setup-not-dealt = この盤は手で描かれたものです。ファイルを開いて遊んでください。

## Replays

replay-too-long = このリプレイは実際のゲームとしては長すぎるか、32 MiB を超えています。
replay-damaged = このリプレイは{ $line }行目が壊れています。
replay-newer = このリプレイは新しいバージョンのものです。更新すると見られます。
replay-illegal = 実際のゲームのリプレイではありません。{ $number }番目の操作がルールに反します。
replay-wrong-board = 実際のゲームのリプレイではありません。盤がコードと一致しません。
replay-wrong-result = 実際のゲームのリプレイではありません。時間か得点が合いません。
replay-missing = このゲームのリプレイはここにありません。
replay-saved = リプレイを保存しました。

## Rooms

room-address = このネットワークのアドレスではありません。ホストの画面に 192.168.1.20 のように出ています。
room-none = そのアドレスに部屋はありません。
room-no-answer = そのアドレスから応答がありません。2台は同じネットワークですか？Windows のホストでは、パブリックネットワークでもファイアウォールの許可が必要です。
room-not-permitted = この Mac はそのアドレスに接続できません。「システム設定」→「プライバシーとセキュリティ」→「ローカルネットワーク」で Lianliankan を許可してください。許可済みならアドレスを確認してください。
room-discovery = このコンピューターでは部屋を探せません。部屋のアドレスを入力してください。
room-host-newer = ホストのバージョンのほうが新しいです。更新すると参加できます。
room-host-older = ホストのバージョンが古いです。更新してもらってください。
room-wrong-code = 部屋のコードが違います。ホストの画面に出ています。
room-too-many-guesses = コードの間違いが多すぎます。1分後にお試しください。
room-full = 部屋は6人で満員です。
room-racing = その部屋は対戦中です。終わってから入ってください。参加中だった場合は、数秒後にお試しください。
room-removed = ホストによって部屋から外されました。
room-replaced = あなたの席は別の接続に引き継がれました。
room-dismissed = ホストが送信内容を受け付けず、接続を閉じました。
room-not-a-host = そのアドレスで応答しているのは Lianliankan の部屋ではありません。
room-host-gone = ホストがいなくなりました。
room-seat-lost = 切断が長く続いたため、部屋はあなた抜きで進みました。
room-already-left = この対戦からは退出済みです。終わってから入り直してください。
room-cut-off = ホストに30秒間つながりません。
room-cannot-open = 部屋を開けません：{ $error }
room-leave-first = 先に対戦から退出してください。
racer-nameless = プレイヤー
# Six names, with spaces between them.
racer-computers = パンダ トラ オウム サル イルカ ウサギ

## Opening, importing and exporting

board-no-tiles = この盤には牌がありません。
drop-empty = ファイルが届きませんでした。いったんフォルダーに保存してから、ドロップしてください。
drop-one-at-a-time = 開いていません。一度に開けるゲームやリストは 1 つだけです。
import-too-large = このゲームの書き出しではなく、ほかのファイルの上限の 64 MiB を超えています。
import-newer = 新しいバージョンのものです。更新してから読み込んでください。
import-no-records = Lianliankan の記録は入っていません。
cannot-write = 書き込めません：{ $cause }。
cannot-read = 読み込めません：{ $cause }。
about-file = { $name } – { $cause }
io-not-found = 存在しません
io-folder = フォルダーです
io-denied = 権限がありません
io-read-only = ディスクが読み取り専用です
io-full = ディスクがいっぱいです
io-held = ほかのプログラムがファイルを使用中です
io-other-window = 別のウィンドウが記録を開いています
io-other = システムの応答は「{ $error }」です
export-done = 書き出したゲーム：{ $games }。
import-done = 新しく読み込んだゲーム：{ $added }。
import-partial = ファイルが壊れているため、一部だけ読み込みました。
import-whose = { $name }：{ $games }。
import-unfinished = 途中のゲーム：{ $count }。
import-only-bests = このファイルにはベストタイムしかありません。全ゲームを移すには、元のコンピューターで「書き出す」を使ってください。
import-bad-replays = 読めなかったリプレイ：{ $count }。
import-bad-games = 読めなかった途中のゲーム：{ $count }。
import-too-many-players = プレイヤーが上限の1,000人を超えています。
two-sentences = { $first }{ $second }

## Stored data

setting-invalid = その設定は無効です。
player-name-taken = その名前はほかのプレイヤーが使っています。
player-name-former = 外したプレイヤーの名前です。元に戻すか、別の名前にしてください。
player-unknown = そのプレイヤーはいません。
player-only = ただ1人のプレイヤーを削除するには、先にもう1人追加してください。
player-restored = { $name }がすべてのゲームとともに戻りました。
players-unread = 記録をまた読み書きできるようになるまで、プレイヤーは変更できません。
cannot-save = 保存できません：{ $cause }。そのまま遊べます。できるようになりしだい保存します。
saved-again = すべて保存できました。
game-damaged = 途中のゲームが読めなかったため、ファイルを別に保管しました。記録に影響はありません。
game-unreadable = 途中のゲームをいま読めません：{ $cause }。そのまま残し、読めるようになりしだい戻します。
game-newer = 途中のゲームは新しいバージョンのものなので、そのままにします。更新すると続けられます。
profile-newer = 記録は新しいバージョンのものなので、そのままにし、新しいゲームは別に保存します。更新してください。
profile-damaged = 記録ファイルが壊れていたため別に保管し、救えるものはすべて戻しました（復元したゲーム：{ $games }）。
profile-missing = 記録ファイルがなかったため、バックアップから復元しました（復元したゲーム：{ $games }）。
copy-games-found = バックアップや同期のツールが記録を追加しました。取り込んだゲーム：{ $games }。
copy-game-found = ほかのプログラムが途中のゲームのコピーを残しました。どちらの手も失われていません。

## The workshop

sketch-no-tiles = 牌を2枚以上描いてください。
sketch-no-key = 錠には、盤のどこかに鍵が必要です。
sketch-untwinned = どの絵柄も偶数枚必要です。枠のついた牌が余っています。
sketch-spare = マスの数が奇数なので、1つは空きになります。
picture-unknown = JPEG、PNG、WebP の画像ではありません。
picture-heic = HEIC は読めません。写真アプリから JPEG で書き出すか、iPhone の「設定 › カメラ › フォーマット」で「互換性優先」を選んでください。
picture-too-large = 上限の{ $megapixels }メガピクセルまたは { $mebibytes } MiB を超えています。
picture-too-heavy = 開くのにメモリを使いすぎます。小さくするか、プログレッシブでない JPEG で保存してください。
picture-damaged = 画像が壊れているか、途中で切れています。
picture-repeated = この写真はもうアルバムにあります。
pictures-none = そのフォルダーには JPEG、PNG、WebP の画像がありません。
pictures-added = 追加した写真：{ $n }。
pictures-full = アルバムは{ $n }枚までです。入らなかった数：{ $left }。
album-full = アルバムは{ $n }枚までです。先に1枚取り除いてください。
list-too-large = リストの上限を超えています：{ $mebibytes } MiB、表計算は展開後 32 MiB です。
list-too-long = リストは{ $n }組までです。いくつかに分けてください。
list-too-many-rows = { $n } 行を超えています。いくつかのファイルに分けてください。
list-no-pairs = ペアが見つかりません。「apple = りんご」のように1行に1組書くか、2列にしてください。
list-one-column = このリストには列が 1 つしかありません。「apple = りんご」のように、各単語に対になる語が必要です。
list-of-pictures = これらのカードは片面が画像です。単語リストには両面に文字が必要です。
list-no-such-sheet = このブックにそのシートはありません。
list-not-text = テキストとして読めません。別の文字コードを選ぶか、「CSV UTF-8」か .xlsx で保存してください。
list-other-spreadsheet = .xlsx ファイルではないか、パスワードがかかっています。.xlsx か CSV で保存してください。Anki では「ノートをプレーンテキストで」書き出します。
list-one-side = 片側しかないため除いた行：{ $lines }。
list-long-side = 片側が{ $n }文字を超えるため除いた行：{ $lines }。
list-one-sheet = シート「{ $name }」だけを読みました。
list-unformatted = 次の行の日付や数は、表計算ソフトの表示どおりにできませんでした。確認してください：{ $lines }。
list-heading = { $line } 行目を見出しとして扱いました。
list-titles = タイトルの行や単語のない行は除きました：{ $lines }。
list-other-columns = 使わない列：{ $columns }。
list-numbers = 単語の前の番号や行頭記号は取り除きました。
list-dictionary = 発音記号と品詞は取り除きました。
list-markup = 書式、音声、画像、ルビ、穴埋めの記号は取り除きました。
list-repeated-front = 裏面の先頭で繰り返されていた表面は取り除きました。
list-english = 英語と中国語
list-pinyin = 漢字とピンイン
list-times = 九九
workshop-damaged = ファイルが壊れているか、途中で切れています。
workshop-newer = 新しいバージョンのものです。更新してください。
workshop-missing = それはもう工房にありません。
workshop-saved = ファイルを保存しました。
import-items = 工房に加わったもの：{ $count }。
export-incomplete = 工房の一部が読めず、書き出しに入っていません。
import-bad-items = 保存できなかった盤、アルバム、リスト：{ $count }。

## Reviews and challenges

review-too-long = このゲームは{ $n }手を超えていて、振り返るには多すぎます。
challenge-from = Lianliankan：{ $name }は{ $time }でクリア。勝てますか？全文をゲームに貼り付けてください。
challenge-plain = Lianliankan：{ $time }に勝てますか？ゲームに貼り付けてください。
challenge-answer = Lianliankan：あなたの { $other } に対して、こちらは { $time } でした。全文をゲームに貼り付けると結果が見られます。
challenge-link-from = Lianliankan：{ $name }は{ $time }でクリア。勝てますか？リンクを開くと遊べます。
challenge-link-plain = Lianliankan：{ $time }に勝てますか？
challenge-link-answer = Lianliankan：あなたの { $other } に対して、こちらは { $time } でした。結果はこちら：
challenge-not-won = 挑戦状にできるのは、クリアしたゲームだけです。
challenge-no-code = この盤にはコードがないため、挑戦状にできません。リプレイを共有してください。
challenge-none = このテキストに挑戦状はありません。
challenge-garbled = この挑戦状は、文字が違うか欠けています。メッセージ全体をコピーし直してください。
challenge-several = このテキストには挑戦状が複数あります。1つだけ貼り付けてください。
link-cut = このリンクは途中で切れているか、書き換わっているか、このゲームのものではありません。リンク全体をもう一度送ってもらってください。
link-too-long = このリンクは中身が大きすぎます。ファイルで送ってもらってください。
