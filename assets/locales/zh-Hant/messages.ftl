### What the backend and llk tell a player: mistakes, trouble and news.

## Board files

file-too-large = 內容超過了棋盤檔案的上限 1 MiB。
file-no-grid = 裡面沒有找到棋盤。
file-spreadsheet = 這是試算表或壓縮檔，不是文字。請把表格另存為 CSV，或複製其中的格子再貼到這裡。
file-unclosed = 陣列沒有閉合，結尾像是被截斷了。請重新複製，直到最後一個括號。
file-cell = 「{ $text }」不是有效的格子。圖案寫 1 到 42，空格寫「.」，牆寫「#」。
file-fuse = 「{ $text }」不是有效的炸彈。請寫圖案、f 和步數（1 到 999），例如 7f12。
file-no-key = 這裡有鎖，但棋盤上沒有鑰匙。請加一把，例如 7k。
file-ragged = 這一行有 { $found } 格，其他行卻有 { $expected } 格。
file-odd-kind = 圖案 { $kind } 出現了奇數次（{ $count } 次），有一張牌無法配對。
file-kinds = 裡面有 { $count } 種圖案，而棋盤最多只能有 42 種。
file-outline = 這只是輪廓，還沒有圖案。請先用「llk deal --shape」發牌。
file-stacked = 這是多層堆疊的麻將牌型，屬於另一種遊戲。連連看只有平鋪的一層。
file-shift = 沒有「{ $name }」這種移動方式（shift）。可以選：{ $all }。
file-paths = 「paths」只能是「outside」或「inside」，不能是「{ $name }」。
file-key = 沒有「{ $key }」這項設定。請把「shift: …」或「paths: …」單獨寫成一行。
file-conflict = 「{ $key }」設定了兩次，而且不一致。
file-line = 第 { $line } 行：{ $cause }

## Board codes

code-character = 棋盤編號裡不會有 { $character }。
code-length = 棋盤編號有 12 到 21 個字母和數字，這個有 { $n } 個。
code-mistyped = 這個棋盤編號輸入有誤：檢查字元不符。
code-newer = 這個棋盤編號來自更新的版本，請先更新遊戲。
code-several = 這段文字裡有不只一個編號。請只貼上想玩的那一個。
code-none = 這段文字裡既沒有棋盤，也沒有編號。編號的樣子是 1000-009K-PZ4D。

## Setting a game up

recipe-rows = 棋盤應有 2 到 40 列，不能是 { $n } 列。
recipe-cols = 棋盤應有 2 到 60 欄，不能是 { $n } 欄。
recipe-kinds = 圖案應有 1 到 42 種，不能是 { $n } 種。
recipe-shape-size = 造型棋盤的列數和欄數由造型決定。
recipe-too-many-kinds = 這個棋盤只有 { $pairs } 對牌，放不下 { $kinds } 種圖案。請選不超過 { $pairs } 種，或換更大的棋盤。
setup-limit = 限時應在 5 秒到 99 分鐘之間。
setup-level = 沒有這一關。
setup-marks = 特殊牌只能用於經典、解謎和休閒。
setup-unfillable = 找不到能通關的發牌方法。請去掉一些牆。
setup-too-much-ice = 找不到能通關的發牌方法。請去掉一些冰塊。
setup-too-many-crates = 找不到能通關的發牌方法。請去掉一些木箱。
setup-too-many-locks = 找不到能通關的發牌方法。請去掉一些鎖。
setup-too-many-fuses = 找不到能通關的發牌方法。請去掉一些炸彈。
setup-too-many-marks = 找不到能通關的發牌方法。請去掉一些特殊牌。
setup-outline = 自製棋盤只能用於經典、解謎、休閒和對戰。
setup-date = 沒有這個日期。
setup-not-open = 這一局還沒有開放。
setup-race-board = 對戰的棋盤不能超過 600 格，例如 20×30。
setup-not-dealt = 這是手繪的棋盤，請開啟它的檔案來玩。

## Replays

replay-too-long = 這個重播比任何真實對局都長，或者超過了 32 MiB。
replay-damaged = 這個重播檔案已損毀（第 { $line } 行）。
replay-newer = 這個重播來自更新的版本，請先更新遊戲。
replay-illegal = 這個重播不是真實的對局：第 { $number } 步不合規則。
replay-wrong-board = 這個重播不是真實的對局：棋盤和編號不符。
replay-wrong-result = 這個重播不是真實的對局：用時或得分不符。
replay-missing = 這裡沒有這一局的重播。
replay-saved = 重播已儲存。

## Rooms

room-address = 這不是本網路裡的位址。房主的畫面上有位址，形如 192.168.1.20。
room-none = 這個位址上沒有開著的房間。
room-no-answer = 這個位址沒有回應。兩台電腦在同一個網路嗎？房主如果用 Windows，要在防火牆裡允許本遊戲，「公用」網路也要勾選。
room-not-permitted = 這台 Mac 連不到這個位址。請在「系統設定 → 隱私權與安全性 → 區域網路」裡允許連連看；如果已經允許，請檢查位址。
room-discovery = 這台電腦無法搜尋房間，請直接輸入房間的位址。
room-host-newer = 房主的遊戲版本比你的新，請先更新你的遊戲。
room-host-older = 房主的遊戲版本比你的舊，請房主先更新。
room-wrong-code = 房間口令不對。口令在房主的畫面上。
room-too-many-guesses = 口令輸錯太多次了，請一分鐘後再試。
room-full = 房間滿了，已經有六位玩家。
room-racing = 這個房間正在比賽，請等這一局結束再加入；如果你剛才就在比賽中，請過幾秒再試。
room-removed = 你已被房主移出房間。
room-replaced = 你的座位已由另一個連線接管。
room-dismissed = 房主無法接受本遊戲送出的內容，中斷了連線。
room-not-a-host = 這個位址上回應的不是連連看的房間。
room-host-gone = 房主已經離開。
room-seat-lost = 斷線太久，房間已經不再等你了。
room-already-left = 你已經退出了這一局，請等它結束再加入。
room-cut-off = 已經 30 秒聯絡不上房主。
room-cannot-open = 無法建立房間：{ $error }
room-leave-first = 請先退出對戰。
racer-nameless = 玩家
# Six names, with spaces between them.
racer-computers = 熊貓 老虎 鸚鵡 猴子 海豚 玉兔

## Opening, importing and exporting

board-no-tiles = 這個棋盤上沒有牌。
drop-empty = 沒有收到檔案。請先把它存到資料夾裡，再拖進來。
drop-one-at-a-time = 沒有開啟：一次只能開啟一局遊戲或一份詞表。
import-too-large = 它不是本遊戲匯出的檔案，而且超過了其他檔案的上限 64 MiB。
import-newer = 它來自更新的版本，請先更新遊戲再匯入。
import-no-records = 裡面沒有連連看的紀錄。
cannot-write = 無法寫入：{ $cause }。
cannot-read = 無法讀取：{ $cause }。
about-file = { $name }：{ $cause }
io-not-found = 檔案不存在
io-folder = 這是資料夾
io-denied = 沒有權限
io-read-only = 磁碟是唯讀的
io-full = 磁碟已滿
io-held = 檔案正被其他程式佔用
io-other-window = 另一個視窗正在使用紀錄
io-other = 系統顯示「{ $error }」
export-done = 已匯出 { $games } 局。
import-done = 已匯入 { $added } 場新對局。
import-partial = 檔案已損毀，只讀出了一部分。
import-whose = { $name }：{ $games } 局。
import-unfinished = 未完成的對局：{ $count } 局。
import-only-bests = 這個檔案只有最佳成績。要帶來全部對局，請在另一台電腦上「匯出」。
import-bad-replays = 有 { $count } 個重播讀不出來。
import-bad-games = 有 { $count } 局未完成的對局讀不出來。
import-too-many-players = 其中的玩家超過了匯入的上限 1000 人。
two-sentences = { $first }{ $second }

## Stored data

setting-invalid = 這項設定無效。
player-name-taken = 已經有人用這個名字了。
player-name-former = 已移除的玩家用過這個名字。請復原那位玩家，或換一個名字。
player-unknown = 沒有這位玩家。
player-only = 這是唯一的玩家，請先新增另一位再刪除。
player-restored = 已復原{ $name }和全部對局。
players-unread = 紀錄恢復讀寫之前，不能修改玩家。
cannot-save = 無法儲存：{ $cause }。可以繼續玩，一旦能儲存就會自動儲存。
saved-again = 已全部儲存。
game-damaged = 未完成的那一局讀不出來，檔案已另存；紀錄不受影響。
game-unreadable = 有一局未完成的遊戲暫時讀不出來：{ $cause }。檔案保持原樣，一旦能讀就會回來。
game-newer = 有一局未完成的遊戲來自更新的版本，因此保持原樣。更新後可以繼續。
profile-newer = 你的紀錄來自更新的版本，因此保持原樣，新成績另行儲存；請更新遊戲。
profile-damaged = 紀錄檔案已損毀，原檔案已另存，能復原的都已復原（共 { $games } 局）。
profile-missing = 紀錄檔案不見了，已從備份復原（共 { $games } 局）。
copy-games-found = 備份或同步工具之類的程式帶來了新的紀錄，已併入 { $games } 局。
copy-game-found = 別的程式留下了一局未完成遊戲的副本，兩邊的進度都已保留。

## The workshop

sketch-no-tiles = 請至少畫兩張牌。
sketch-no-key = 有鎖就要有鑰匙。
sketch-untwinned = 每種圖案都要成對，圈出的圖案還是單數。
sketch-spare = 位置是單數，所以會空出一格。
picture-unknown = 不是 JPEG、PNG 或 WebP 圖片。
picture-heic = 無法讀取 HEIC 格式。請在相簿裡輸出為 JPEG，或在 iPhone 的「設定 › 相機 › 格式」中選「最相容」。
picture-too-large = 超過了 { $megapixels } 百萬像素或 { $mebibytes } MiB 的上限。
picture-too-heavy = 開啟它需要太多記憶體。請存小一些，或存成非漸進式的 JPEG。
picture-damaged = 圖片已損毀或不完整。
picture-repeated = 相簿裡已經有這張圖片了。
pictures-none = 這個資料夾裡沒有 JPEG、PNG 或 WebP 圖片。
pictures-added = 已加入 { $n } 張圖片。
pictures-full = 一本相簿最多 { $n } 張，還有 { $left } 張沒有加入。
album-full = 一本相簿最多 { $n } 張。請先移除一張。
list-too-large = 超過了詞表的上限 { $mebibytes } MiB（試算表解壓縮後 32 MiB）。
list-too-long = 一份詞表最多 { $n } 對，請分成幾份。
list-too-many-rows = 超過了 { $n } 列。請分成幾個檔案。
list-no-pairs = 沒有找到詞對。請每行寫一對，例如「apple = 蘋果」，或者分成兩欄。
list-one-column = 這份詞表只有一欄。每個詞都需要配上另一面，例如「apple = 蘋果」。
list-of-pictures = 這些卡片有一面是圖片。詞表的兩面都需要是文字。
list-no-such-sheet = 活頁簿裡沒有這張工作表。
list-not-text = 無法當成文字讀取。請換一種編碼，或另存為「CSV UTF-8」或 .xlsx。
list-other-spreadsheet = 這不是 .xlsx 檔案，或者設了密碼。請另存為 .xlsx 或 CSV；Anki 請匯出為純文字筆記。
list-one-side = 以下幾行只有一面，已略過：{ $lines }。
list-long-side = 以下幾行超過 { $n } 個字，已略過：{ $lines }。
list-one-sheet = 只讀取了工作表「{ $name }」。
list-unformatted = 請檢查這些列，其中的日期或數字沒能照試算表裡的樣子顯示：{ $lines }。
list-heading = 第 { $line } 列當作標題列。
list-titles = 這些列是標題或沒有詞，已略去：{ $lines }。
list-other-columns = 沒有用到的欄：{ $columns }。
list-numbers = 已去掉詞前的序號或圓點。
list-dictionary = 已去掉音標和詞性。
list-markup = 已去掉格式、聲音、圖片、注音和填空標記。
list-repeated-front = 每張卡的背面重複了正面，重複的部分已去掉。
list-english = 英語單字（簡體）
list-pinyin = 漢字與拼音
list-times = 九九乘法表
workshop-damaged = 檔案已損毀或不完整。
workshop-newer = 它來自更新的版本，請更新遊戲。
workshop-missing = 工坊裡已經沒有它了。
workshop-saved = 檔案已儲存。
import-items = 工坊新增 { $count } 項。
export-incomplete = 工坊裡有些內容無法讀取，沒有匯出。
import-bad-items = 有 { $count } 個棋盤、相簿或詞表無法儲存。

## Reviews and challenges

review-too-long = 這一局超過了 { $n } 步，太長了，無法覆盤。
challenge-from = 連連看挑戰：{ $name } 用時 { $time }，你能更快嗎？複製整則訊息，貼到遊戲裡。
challenge-plain = 連連看挑戰：你能快過 { $time } 嗎？請貼到遊戲裡。
challenge-answer = 連連看：你用了 { $other }，我用了 { $time }。把整則訊息貼到遊戲裡，看看誰贏了。
challenge-link-from = 連連看挑戰：{ $name } 用時 { $time }，你能更快嗎？點開連結就能玩。
challenge-link-plain = 連連看挑戰：你能快過 { $time } 嗎？
challenge-link-answer = 連連看：你用了 { $other }，我用了 { $time }。點開連結，看看誰贏了。
challenge-not-won = 只有過關的對局才能發起挑戰。
challenge-no-code = 這個棋盤沒有編號，不能發起挑戰。可以分享它的重播。
challenge-none = 這段文字裡沒有挑戰。
challenge-garbled = 這則挑戰有錯字或者不完整，請重新複製整則訊息。
challenge-several = 這段文字裡有好幾則挑戰，請只貼上一則。
link-cut = 這個連結不完整或被改動過，也可能不是本遊戲的連結。請對方重新傳一次完整的連結。
link-too-long = 這個連結裡的內容太多了。請對方改傳檔案。
