### What the backend and llk tell a player: mistakes, trouble and news.

## Board files

file-too-large = Tệp lớn hơn 1 MiB, giới hạn của tệp bàn.
file-no-grid = Trong đó không có hàng quân nào.
file-spreadsheet = Đây là bảng tính hoặc tệp nén, không phải văn bản. Hãy lưu thành CSV, hoặc chép các ô rồi dán vào đây.
file-unclosed = Mảng chưa đóng, có vẻ bị cắt mất phần cuối. Hãy chép lại đến dấu ngoặc cuối cùng.
file-cell = “{ $text }” không phải là một ô. Hãy ghi loại từ 1 đến 42, “.” cho ô trống hoặc “#” cho tường.
file-fuse = “{ $text }” không phải là bom. Hãy ghi loại, chữ f, và 1 đến 999 nước, như 7f12.
file-no-key = Ở đây có khóa mà bàn không có chìa. Hãy thêm một chìa, như 7k.
file-ragged = Hàng này có { $found } ô, còn các hàng khác có { $expected }.
file-odd-kind = Loại { $kind } xuất hiện số lần lẻ ({ $count }), nên một quân không có đôi.
file-kinds = Có { $count } mặt khác nhau, mà một bàn có tối đa 42.
file-outline = Đây là khung hình, chưa có mặt quân. Hãy chia quân trước bằng “llk deal --shape”.
file-stacked = Đây là bố cục mạt chược xếp chồng, một trò khác. Lianliankan chơi trên một lớp phẳng.
file-shift = “{ $name }” không phải là kiểu dồn. Hãy chọn một trong: { $all }.
file-paths = “paths” là “outside” hoặc “inside”, không phải “{ $name }”.
file-key = “{ $key }” không phải là thiết lập. Hãy ghi “shift: …” hoặc “paths: …” trên một dòng riêng.
file-conflict = “{ $key }” được đặt hai lần với giá trị khác nhau.
file-line = Dòng { $line }: { $cause }

## Board codes

code-character = Mã bàn không bao giờ có { $character }.
code-length = Mã bàn có 12 đến 21 chữ và số; mã này có { $n }.
code-mistyped = Mã bàn này gõ sai: ký tự kiểm tra không khớp.
code-newer = Mã bàn này thuộc phiên bản mới hơn. Hãy cập nhật để chơi.
code-several = Văn bản này có nhiều mã bàn. Chỉ dán mã muốn chơi.
code-none = Văn bản này không có bàn hay mã bàn. Mã có dạng 1000-009K-PZ4D.

## Setting a game up

recipe-rows = Bàn có 2 đến 40 hàng, không phải { $n }.
recipe-cols = Bàn có 2 đến 60 cột, không phải { $n }.
recipe-kinds = Bàn có 1 đến 42 loại quân, không phải { $n }.
recipe-shape-size = Bàn có hình thì số hàng và cột theo hình đó.
recipe-too-many-kinds = Bàn này chứa { $pairs } cặp, quá ít cho { $kinds } loại. Hãy chọn tối đa { $pairs } loại, hoặc bàn lớn hơn.
setup-limit = Giới hạn giờ từ 5 giây đến 99 phút.
setup-level = Không có màn đó.
setup-marks = Quân đặc biệt dùng với Cổ điển, Giải đố và Thư giãn.
setup-unfillable = Không tìm được cách chia quân vào khung này để giải được. Hãy bớt tường.
setup-too-much-ice = Không tìm được cách chia quân vào khung này để giải được. Hãy bớt băng.
setup-too-many-crates = Không tìm được cách chia quân vào khung này để giải được. Hãy bớt thùng.
setup-too-many-locks = Không tìm được cách chia quân vào khung này để giải được. Hãy bớt khóa.
setup-too-many-fuses = Không tìm được cách chia quân vào khung này để giải được. Hãy bớt bom.
setup-too-many-marks = Không tìm được cách chia quân vào khung này để giải được. Hãy bớt quân đặc biệt.
setup-outline = Bàn tự tạo dùng với Cổ điển, Giải đố, Thư giãn và Thi đấu.
setup-date = Không có ngày đó.
setup-not-open = Bàn này chưa mở.
setup-race-board = Bàn đua có tối đa 600 ô, như 20×30.
setup-not-dealt = Bàn này được vẽ tay. Hãy mở tệp của nó để chơi.

## Replays

replay-too-long = Bản ghi này dài hơn mọi ván thật, hoặc lớn hơn 32 MiB.
replay-damaged = Bản ghi này bị hỏng ở dòng { $line }.
replay-newer = Bản ghi này thuộc phiên bản mới hơn. Hãy cập nhật để xem.
replay-illegal = Bản ghi này không phải ván thật: thao tác { $number } trái luật.
replay-wrong-board = Bản ghi này không phải ván thật: bàn không khớp với mã của nó.
replay-wrong-result = Bản ghi này không phải ván thật: thời gian hoặc điểm không khớp.
replay-missing = Ở đây không lưu bản ghi của ván này.
replay-saved = Đã lưu bản ghi.

## Rooms

room-address = Đó không phải địa chỉ trong mạng này. Màn hình chủ phòng có ghi, như 192.168.1.20.
room-none = Không có phòng nào mở ở địa chỉ đó.
room-no-answer = Địa chỉ đó không trả lời. Hai máy có cùng mạng không? Chủ phòng dùng Windows phải cho trò chơi qua tường lửa, cả ở mạng công cộng.
room-not-permitted = Máy Mac này không tới được địa chỉ đó. Hãy cho phép Lianliankan trong Cài đặt hệ thống, Quyền riêng tư & Bảo mật, Mạng cục bộ; nếu đã cho phép, hãy kiểm tra địa chỉ.
room-discovery = Máy này không tìm phòng được. Hãy gõ địa chỉ của phòng.
room-host-newer = Chủ phòng dùng phiên bản mới hơn. Hãy cập nhật để vào.
room-host-older = Chủ phòng dùng phiên bản cũ hơn. Hãy nhờ họ cập nhật.
room-wrong-code = Mã phòng không đúng. Mã nằm trên màn hình chủ phòng.
room-too-many-guesses = Sai mã quá nhiều lần. Hãy thử lại sau một phút.
room-full = Phòng đã đủ sáu người.
room-racing = Phòng đó đang đua. Hãy vào khi xong; nếu bạn đang đua dở, thử lại sau vài giây.
room-removed = Chủ phòng đã mời bạn ra.
room-replaced = Chỗ của bạn đã được một kết nối khác tiếp quản.
room-dismissed = Chủ phòng không chấp nhận dữ liệu trò chơi gửi và đã ngắt kết nối.
room-not-a-host = Thứ trả lời ở địa chỉ đó không phải phòng Lianliankan.
room-host-gone = Chủ phòng đã rời đi.
room-seat-lost = Mất kết nối quá lâu, phòng đã tiếp tục mà không có bạn.
room-already-left = Bạn đã rời cuộc đua này. Hãy vào lại khi đua xong.
room-cut-off = Đã 30 giây không liên lạc được với chủ phòng.
room-cannot-open = Không mở được phòng: { $error }
room-leave-first = Hãy rời cuộc đua trước.
racer-nameless = Người chơi
# Six names, with spaces between them.
racer-computers = Gấu Trúc Hổ Vẹt Khỉ Cá Heo Thỏ

## Opening, importing and exporting

board-no-tiles = Bàn này không có quân nào.
drop-empty = Không nhận được tệp nào. Hãy lưu nó vào thư mục rồi thả vào đây.
drop-one-at-a-time = Chưa mở, vì mỗi lần chỉ mở được một ván hoặc một danh sách.
import-too-large = Đây không phải tệp xuất của trò chơi, và lớn hơn 64 MiB, giới hạn cho tệp khác.
import-newer = Tệp thuộc phiên bản mới hơn. Hãy cập nhật rồi nhập.
import-no-records = Tệp không có thành tích Lianliankan.
cannot-write = Không ghi được: { $cause }.
cannot-read = Không đọc được: { $cause }.
about-file = { $name } – { $cause }
io-not-found = tệp không tồn tại
io-folder = đó là thư mục
io-denied = không có quyền
io-read-only = đĩa chỉ đọc
io-full = đĩa đã đầy
io-held = chương trình khác đang dùng tệp
io-other-window = cửa sổ khác đang mở thành tích
io-other = hệ thống báo “{ $error }”
export-done = Số ván đã xuất: { $games }.
import-done = Số ván mới đã nhập: { $added }.
import-partial = Tệp bị hỏng nên chỉ đọc được một phần.
import-whose = { $name }: { $games }.
import-unfinished = Số ván dở: { $count }.
import-only-bests = Tệp này chỉ có các kỷ lục. Để có mọi ván, hãy dùng Xuất trên máy kia.
import-bad-replays = Số bản ghi không đọc được: { $count }.
import-bad-games = Số ván dở không đọc được: { $count }.
import-too-many-players = Tệp có hơn 1.000 người chơi, vượt giới hạn nhập.
two-sentences = { $first } { $second }

## Stored data

setting-invalid = Thiết lập đó không hợp lệ.
player-name-taken = Người chơi khác đã dùng tên đó.
player-name-former = Một người chơi đã gỡ có tên đó. Hãy khôi phục họ, hoặc chọn tên khác.
player-unknown = Không có người chơi đó.
player-only = Hãy thêm người chơi khác trước khi xóa người duy nhất.
player-restored = { $name } đã trở lại cùng mọi ván của mình.
players-unread = Không thể thay đổi người chơi cho đến khi đọc và lưu lại được thành tích.
cannot-save = Không lưu được: { $cause }. Cứ chơi tiếp; trò chơi sẽ lưu ngay khi có thể.
saved-again = Mọi thứ đã được lưu lại.
game-damaged = Không đọc được ván dở nên tệp của nó được cất riêng; thành tích không bị ảnh hưởng.
game-unreadable = Lúc này không đọc được một ván dở: { $cause }. Nó được giữ nguyên và sẽ trở lại ngay khi đọc được.
game-newer = Một ván dở thuộc phiên bản mới hơn nên được giữ nguyên. Hãy cập nhật để chơi tiếp.
profile-newer = Thành tích của bạn thuộc phiên bản mới hơn nên được giữ nguyên, ván mới được lưu bên cạnh; xin hãy cập nhật.
profile-damaged = Tệp thành tích bị hỏng nên đã được cất riêng, và mọi thứ cứu được đã trở lại (số ván khôi phục: { $games }).
profile-missing = Tệp thành tích bị mất nên đã được khôi phục từ bản sao lưu (số ván khôi phục: { $games }).
copy-games-found = Một chương trình sao lưu hoặc đồng bộ đã thêm thành tích. Số ván đã nhận: { $games }.
copy-game-found = Một chương trình khác để lại bản sao của ván dở. Không nước đi nào bị mất.

## The workshop

sketch-no-tiles = Hãy vẽ ít nhất hai quân.
sketch-no-key = Khóa cần có chìa ở đâu đó trên bàn.
sketch-untwinned = Mỗi mặt phải có số lần chẵn. Các quân được khoanh thì chưa.
sketch-spare = Số chỗ là lẻ nên một chỗ để trống.
picture-unknown = Đây không phải ảnh JPEG, PNG hay WebP.
picture-heic = Không đọc được HEIC. Hãy xuất thành JPEG từ ứng dụng ảnh, hoặc trên iPhone chọn Cài đặt › Camera › Định dạng › Tương thích nhất.
picture-too-large = Vượt giới hạn { $megapixels } megapixel hoặc { $mebibytes } MiB.
picture-too-heavy = Mở ảnh này tốn quá nhiều bộ nhớ. Hãy lưu nhỏ hơn, hoặc lưu thành JPEG không lũy tiến.
picture-damaged = Ảnh bị hỏng hoặc bị cắt cụt.
picture-repeated = Album đã có ảnh này.
pictures-none = Thư mục đó không có ảnh JPEG, PNG hay WebP.
pictures-added = Số ảnh đã thêm: { $n }.
pictures-full = Một album chứa { $n } ảnh; bị bỏ lại: { $left }.
album-full = Một album chứa { $n } ảnh. Hãy bỏ bớt một ảnh.
list-too-large = Lớn hơn mức cho phép của danh sách: { $mebibytes } MiB, và 32 MiB với bảng tính sau khi giải nén.
list-too-long = Một danh sách có tối đa { $n } cặp. Hãy chia nhỏ ra.
list-too-many-rows = Tệp có hơn { $n } dòng. Hãy chia thành nhiều tệp.
list-no-pairs = Không tìm thấy cặp nào. Hãy ghi mỗi dòng một cặp, như “apple = táo”, hoặc dùng hai cột.
list-one-column = Danh sách này chỉ có một cột. Mỗi từ cần có mặt còn lại, như “apple = quả táo”.
list-of-pictures = Một mặt của các thẻ này là hình ảnh. Danh sách từ cần có chữ ở cả hai mặt.
list-no-such-sheet = Sổ làm việc này không có trang tính đó.
list-not-text = Không đọc được dưới dạng văn bản. Hãy chọn bảng mã khác, hoặc lưu thành “CSV UTF-8” hay .xlsx.
list-other-spreadsheet = Đây không phải tệp .xlsx, hoặc có mật khẩu. Hãy lưu thành .xlsx hoặc CSV. Từ Anki, xuất phiếu dạng văn bản thuần.
list-one-side = Các dòng bị bỏ vì chỉ có một vế: { $lines }.
list-long-side = Các dòng bị bỏ vì một vế dài hơn { $n } ký tự: { $lines }.
list-one-sheet = Chỉ đọc trang tính “{ $name }”.
list-unformatted = Hãy kiểm tra các dòng này, vì ngày hoặc số không hiện được như trong bảng tính: { $lines }.
list-heading = Dòng { $line } được coi là tiêu đề cột.
list-titles = Các dòng bị bỏ vì là tiêu đề hoặc không có từ: { $lines }.
list-other-columns = Các cột không dùng: { $columns }.
list-numbers = Đã bỏ số thứ tự hoặc dấu đầu dòng trước các từ.
list-dictionary = Đã bỏ phiên âm và từ loại.
list-markup = Đã bỏ định dạng, âm thanh, hình ảnh, chú âm và dấu điền chỗ trống.
list-repeated-front = Đã bỏ phần mặt trước bị lặp lại ở đầu mặt sau.
list-english = Tiếng Anh và tiếng Trung
list-pinyin = Chữ Hán và bính âm
list-times = Bảng cửu chương
workshop-damaged = Tệp bị hỏng hoặc bị cắt cụt.
workshop-newer = Mục này thuộc phiên bản mới hơn. Xin hãy cập nhật.
workshop-missing = Mục đó không còn trong xưởng.
workshop-saved = Đã lưu tệp.
import-items = Mục mới trong xưởng: { $count }.
export-incomplete = Một phần của xưởng không đọc được nên không có trong tệp xuất.
import-bad-items = Số bàn, album hoặc danh sách không lưu được: { $count }.

## Reviews and challenges

review-too-long = Ván này có hơn { $n } lần nối, quá nhiều để phân tích.
challenge-from = Lianliankan: { $name } dọn xong bàn trong { $time }. Bạn hơn được không? Dán hết vào trò chơi.
challenge-plain = Lianliankan: hơn được { $time } không? Dán vào trò chơi.
challenge-answer = Lianliankan: bạn mất { $other }, tôi mất { $time }. Dán cả tin nhắn vào trò chơi để xem ai thắng.
challenge-link-from = Lianliankan: { $name } dọn xong bàn trong { $time }. Bạn hơn được không? Mở liên kết để chơi.
challenge-link-plain = Lianliankan: hơn được { $time } không?
challenge-link-answer = Lianliankan: bạn mất { $other }, tôi mất { $time }. Xem ai thắng:
challenge-not-won = Chỉ ván thắng mới tạo được lời thách.
challenge-no-code = Bàn này không có mã nên không tạo được lời thách. Hãy chia sẻ bản ghi.
challenge-none = Văn bản này không có lời thách nào.
challenge-garbled = Lời thách này sai hoặc thiếu ký tự. Hãy chép lại toàn bộ tin nhắn.
challenge-several = Văn bản này có nhiều lời thách. Hãy dán riêng một cái.
link-cut = Liên kết này bị cắt cụt, bị sửa, hoặc không phải của trò chơi này. Hãy nhờ gửi lại cả liên kết.
link-too-long = Liên kết này chứa quá nhiều. Hãy nhờ gửi bằng tệp.
