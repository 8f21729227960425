### What the screens say.

title = Nối Hình
close = Đóng
dismiss = OK
fewer = Giảm: { $what }
more = Tăng: { $what }
kind-count = { $n } loại
closed-edges = Viền đóng
limit-of = Giới hạn { $time }

## Mode

mode-journey = Hành trình
mode-daily = Mỗi ngày
mode-classic = Cổ điển
mode-countdown = Đếm ngược
mode-puzzle = Giải đố
mode-drawn = Bàn tự tạo
mode-versus = Thi đấu
mode-run = Vượt ải
mode-relaxed = Thư giãn
mode-words = Ghép từ
mode-practice = Luyện tập

## Difficulty

difficulty-easy = Dễ
difficulty-normal = Vừa
difficulty-hard = Khó
difficulty-easy-note = Lúc nào cũng có nhiều cặp nối được.
difficulty-normal-note = Có cặp thấy ngay, có cặp phải tìm một chút.
difficulty-hard-note = Ít cặp nối được, cặp nào cũng phải tìm.

## Shift

shift-none = Đứng yên
shift-down = Rơi xuống
shift-up = Nổi lên
shift-left = Dồn sang trái
shift-right = Dồn sang phải
shift-split-vertical = Tách lên và xuống
shift-gather-vertical = Dồn từ trên và dưới
shift-split-horizontal = Tách sang hai bên
shift-gather-horizontal = Dồn từ hai bên
shift-shear-horizontal = Trên sang trái, dưới sang phải
shift-shear-vertical = Trái xuống, phải lên
shift-outward = Tỏa ra ngoài
shift-inward = Dồn vào giữa

## Help used

help-used-none = Không trợ giúp
help-used-solution = Đã xem lời giải
help-used-hints = { $n } gợi ý
help-used-free-hints = { $n } gợi ý miễn phí
help-used-reshuffles = { $n } lần xáo
help-used-undos = { $n } lần đi lại

## Home

home-tagline = Nối từng cặp. Dọn sạch bàn.
home-play = Chơi
home-continue = Tiếp tục
home-guided = Có hướng dẫn ngắn
home-pairs-left = Còn { $n } cặp
home-label = Trang chính
home-about-classic = Phá kỷ lục của bạn
home-about-relaxed = Không giờ, không thua
home-about-journey = 120 màn, gom sao
home-about-daily = Mỗi ngày một bàn mới
home-about-run = 13 bàn, chỉ vài mạng
home-about-versus = Với bạn bè hoặc máy
home-unfinished = Ván đang dở
home-boards = { $n } bàn
home-streak = { $n } ngày
home-large = Chữ và quân to
home-no-clock = Không tính giờ

## Board

board-label = Bàn chơi
board-empty = ô trống
board-wall = tường
board-face-down = quân úp
board-place = hàng { $row }, cột { $col }
board-cell = { $content }, { $place }
board-marked = { $face }, { $mark }
board-zoom-in = Phóng to
board-turned = Bàn được xoay cho vừa màn hình: { $name }
board-zoom-out = Thu nhỏ

## Hud

hud-pairs = Số cặp
hud-gold = Vàng còn
hud-pair-count = { $n }
hud-time = Thời gian
hud-time-left = Còn lại
hud-score = Điểm
hud-best = Kỷ lục
hud-to-beat = Mục tiêu
hud-pace = So kỷ lục
hud-ahead = Đang hơn
hud-behind = Đang kém
hud-combo = Combo
hud-combo-of = Combo { $n }
hud-hint = Gợi ý
hud-reshuffle = Xáo lại
hud-undo = Đi lại
hud-redo = Làm lại
hud-pause = Dừng
hud-reveal = Lời giải
hud-firecracker = Pháo
hud-stop-revealing = Ngừng
hud-rewind = Về lúc còn giải được
hud-tools = Trợ giúp và tạm dừng
hud-added = +{ $seconds }s
hud-taken = −{ $seconds }s
hud-free = miễn phí

## Outlook

outlook-winnable = Giải được
outlook-lost = Bế tắc
outlook-searching = Đang xét
outlook-unknown = Chưa rõ

## Guide

guide-straight = Chọn hai quân đang sáng: một đường thẳng nối chúng.
guide-one-turn = Đường nối có thể rẽ qua ô trống. Chọn hai quân này.
guide-two-turns = Rẽ tối đa hai lần, và có thể vòng ra ngoài. Giờ đến lượt bạn!
guide-skip = Bỏ qua

## Comment

comment-matched = Đã nối: { $face }. Còn { $left } cặp.
comment-hinted = Gợi ý: { $face }, ở { $from } và { $to }.
comment-extra-turn = Đường đó phải rẽ ba lần. Tối đa là hai.
comment-out-of-reach = Chưa có đường nào nối được hai quân đó.
comment-struggling = Bí rồi? Hãy thử Gợi ý hoặc Xáo lại.
comment-struggling-in-puzzle = Bí rồi? Hãy thử Gợi ý.
comment-unproven = Cặp này chỉ là phỏng đoán tốt nhất, miễn phí. Chưa chắc đã thắng.
comment-proved = Giờ đã chắc: nối cặp này thì bàn vẫn giải được.
comment-thinking = Đang tìm nước thắng…
comment-hopeless = Từ đây không thể thắng được nữa.
comment-stuck = Hết nước đi.
comment-burnt-out = Bom đã nổ, bàn này thua.
comment-fizzled = Quả bom bị xịt. Không sao cả.
comment-unwinnable = Bàn này không giải được như đã vẽ.
comment-rescued = Hết nước đi nên các quân đã được xáo lại miễn phí.
comment-reshuffled = Đã xáo lại.
comment-undone = Đã đi lại.
comment-redone = Đã làm lại.
comment-flourish = { $n } lần liên tiếp!

## Refusal

refusal-nothing-to-undo = Không có nước nào để đi lại.
refusal-nothing-to-redo = Không có nước nào để làm lại.
refusal-not-in-this-mode = Chế độ này không có chức năng đó.
refusal-not-enough-time = Không còn đủ thời gian cho việc đó.
refusal-no-arrangement = Không tìm được cách xếp giải được giữa các bức tường.
refusal-none-winnable = Không biết thế nào còn giải được để quay về.
refusal-too-long = Ván này đã dùng hết số trợ giúp mà bản ghi chứa được.

## Pause

pause-title = Tạm dừng
pause-resume = Tiếp tục
pause-restart = Chơi lại bàn này
pause-another = Bàn mới
pause-copy = Chép mã { $code }
pause-copied = Đã chép: { $code }
pause-not-copied = Không dùng được bảng tạm. Nội dung là: { $code }
left-game = Ván vừa rồi: { $progress }
left-take-back = Quay lại ván đó
replace-title = Bạn còn một ván dở
replace-title-of = { $name } còn một ván dở
replace-note = Nếu chơi ván mới, ván này tính là thua.
replace-note-gentle = Bàn mới sẽ thay nó.
replace-note-words = Danh sách mới sẽ thay nó, và các từ đã sai sẽ không quay lại.
replace-keep = Chơi tiếp
replace-drop = Bỏ ván
forfeit-title = Xem lời giải?
forfeit-note = Bàn đố này sẽ không tính là thắng, và lần sau chỉ tính là luyện tập.
forfeit-keep = Nghĩ tiếp
forfeit-show = Xem

## Result

result-won = Dọn sạch bàn!
result-gold = Đã lấy hết vàng!
result-time-up = Hết giờ
result-out-of-lives = Hết mạng
result-revealed = Đó là lời giải
result-best-time = Kỷ lục thời gian mới!
result-best-score = Điểm cao mới!
result-best-puzzle = Lần giải hay nhất!
result-rank = Hạng
result-bonus = Thưởng giờ
result-own-best = Kỷ lục của bạn!
result-board-best = Tốt nhất ở bàn này!
result-on-board = Kỷ lục bàn này: { $mark }
result-practised = Bạn đã thấy bàn này rồi nên ván này không tính kỷ lục.
practised = Đã luyện
result-to-beat = Tốt nhất: { $mark }
result-quicker = Nhanh hơn kỷ lục cũ { $mark } là { $seconds } s
result-slower = Còn kém kỷ lục { $mark } là { $seconds } s
result-more = Hơn kỷ lục cũ { $mark } là { $n } điểm
result-fewer = Còn kém kỷ lục { $mark } là { $n } điểm
result-level = Bằng kỷ lục của bạn, { $mark }
result-speed = Cặp mỗi phút
result-combo = Combo dài nhất
result-misses = Nối trượt
result-another = Bàn mới
result-again = Chơi lại

## New game

new-game-mode = Chế độ
new-game-classic = Dọn sạch bàn và phá kỷ lục của bạn.
new-game-countdown = Hai phút. Nối nhanh được nhiều điểm.
new-game-puzzle = Không đồng hồ, không xáo. Hãy nghĩ kỹ.
new-game-relaxed = Không tính giờ, không tính điểm, không thể thua. Gợi ý miễn phí.
new-game-size = Bàn
new-game-small = Nhỏ
new-game-standard = Chuẩn
new-game-large = Lớn
new-game-giant = Cực lớn
new-game-custom = Tùy chỉnh
new-game-custom-note = Luật của bạn
new-game-shapes = Hình
new-game-shapes-note = Mỗi ván một hình
new-game-shape = Hình: { $name }
new-game-surprise = Ngẫu nhiên
new-game-tiles = { $name }, { $n } quân
new-game-difficulty = Độ khó
new-game-level = Độ khó: { $name }
new-game-rows = Hàng
new-game-cols = Cột
new-game-kinds = Số loại
new-game-minutes = Giới hạn (phút)
new-game-no-limit = Không
new-game-whole = Số hàng, cột và loại phải là số nguyên.
new-game-time = Ghi giới hạn theo phút, như 2, 1,5 hoặc 1:30.
new-game-outside = Đường nối được vòng ra ngoài
new-game-start = Bắt đầu
new-game-more = Thêm
new-game-back = Quay lại
new-game-shift = Sau mỗi lần nối: { $name }

## Open

open-title = Mở bàn
open-field = Dán mã bàn, hoặc các hàng của bàn
open-note = Bạn cũng có thể dán bất cứ lúc nào, hoặc thả tệp vào cửa sổ.
open-file = Chọn tệp…

## Records

records-played = Đã chơi
records-streak = Chuỗi
records-unaided = Tốt nhất không trợ giúp
records-replay = Bản ghi
records-overall = { $played } ván · thắng { $rate } · chuỗi { $streak }, dài nhất { $best }
records-trend = { $games } ván gần đây: tốt nhất { $best }, mới nhất { $last }
records-oldest = trước
records-newest = mới nhất
records-whose = Xem ván nào
records-recent = Ván gần đây
records-everyone = Tốt nhất của mọi người
records-mine = Tốt nhất của tôi
records-practised = Tốt nhất khi luyện
records-boards = { $n } bàn
records-board = Bàn
records-title = Thành tích
records-empty = Chơi xong một ván, nó sẽ hiện ở đây.
records-none-won = Chưa có ván thắng.
records-setups = Chế độ và bàn
records-best-time = Nhanh nhất
records-best-score = Điểm cao
records-today = Tốt nhất hôm nay
records-average = Trung bình { $n } ván
records-won = Thắng { $rate }
records-unfinished = Chưa xong
records-no-record = Chơi lại, không tính kỷ lục
records-help = Trợ giúp
records-name = Tên
records-date = Ngày
records-export = Xuất…
records-import = Nhập…
records-afresh = Tính lại từ đầu…
records-afresh-title = Tính lại thành tích từ đầu?
records-afresh-note = Kỷ lục và mức trung bình được tính lại. Sao, chuỗi ngày và bộ sưu tập vẫn còn, và bạn có thể lấy lại thành tích cũ bất cứ lúc nào.
records-afresh-do = Tính lại
records-since = Từ { $date }
records-restore = Lấy lại thành tích cũ

## Journey

journey-next = Màn tiếp
journey-coming = Màn tiếp:
journey-postcard = Nhận bưu thiếp
journey-done = Đã đi hết { $name }!
journey-greetings = Kỷ niệm { $name }
journey-opened = Đường đến { $name } đã mở.
journey-map = Bản đồ
journey-locked = Thắng màn trước để mở màn này.
journey-shut = chưa mở
journey-level = Màn { $n }
journey-stars = { $n } sao
journey-within = trong { $time }
journey-shift = Mới! Sau mỗi lần nối: { $name }.
journey-walls = Mới! Tường đứng yên, đường nối phải đi vòng.
journey-closed-edges = Mới! Viền đã đóng: không thể vòng ra ngoài.
journey-mark = Mới! { $rule }
journey-first = Non Nước
wonder-title = Kỳ Quan
wonder-level = Kỳ quan { $n }
ending-open = Cuối con đường
ending-first-title = Bạn đã đến Cung Trăng
ending-first = Từ ao sen lên tới trăng, từng cặp một. Thỏ Ngọc đã rót trà. Hãy nghỉ chân và ngắm lại con đường.
ending-wonder-title = Chúc mừng năm mới!
ending-wonder = Băng đã tan, cửa đã mở, chùm pháo hoa cuối đã bay lên. Bạn về kịp bữa tất niên.
ending-stars = Sao
ending-time = Tổng các kỷ lục

## Daily

daily-streak = Chuỗi ngày
daily-best-streak = Dài nhất
daily-earlier = Tháng trước
daily-later = Tháng sau
daily-on-time = thắng đúng ngày
daily-late = thắng sau
daily-today = Hôm nay ai cũng chơi cùng bàn này.
daily-past = Có thể chơi ngày đã qua, nhưng không nối lại chuỗi.
daily-share = Chép kết quả
daily-month = Tháng này: { $n } / { $total }

## Replay

replay-watch = Xem lại
replay-race = Đua
replay-save = Lưu…
replay-play = Phát
replay-speed = Tốc độ
replay-position = Vị trí
replay-you = Bạn
replay-ghost = Bóng
replay-ahead = hơn { $seconds } s
replay-pairs-ahead = hơn { $n } cặp
replay-behind = kém { $seconds } s
replay-to-beat = Cần vượt: { $mark }
replay-beat = Bạn nhanh hơn bóng { $seconds } giây.
replay-beaten = Bóng nhanh hơn { $seconds } giây.
replay-tie = Hòa nhau!
replay-beat-finish = Bạn dọn sạch bàn, còn bóng thì không.
replay-beaten-finish = Bóng đã dọn sạch bàn nên thắng.
replay-beat-by = Bạn thắng bóng: { $by }.
replay-beaten-by = Bóng thắng: { $by }.
replay-by-points = hơn { $n } điểm
replay-by-hints = ít hơn { $n } gợi ý
replay-by-undos = ít hơn { $n } lần đi lại

## Versus

versus-way-computer = Máy
versus-way-host = Tạo phòng
versus-way-join = Vào phòng
versus-way-computer-note = Đua với một đến năm đối thủ.
versus-way-host-note = Bạn bè cùng mạng vào chơi.
versus-way-join-note = Bạn bè đã mở phòng.
versus-way-duo = Chung màn hình
versus-way-duo-note = Hai người ngồi cạnh nhau.
versus-note-duo = Các ván này không ghi thành tích.
versus-go-duo = Bắt đầu
versus-note-computer = Khi đua không có tạm dừng hay đi lại.
versus-note-host = Dành cho mạng gia đình mà bạn tin cậy.
versus-note-join = Mã nằm trên màn hình của chủ phòng.
versus-go-computer = Bắt đầu
versus-go-host = Mở phòng
versus-go-join = Vào
versus-joining = Đang kết nối…
versus-opponents = Đối thủ
versus-rival-count = { $n } đối thủ
versus-strength = Trình độ
versus-strength-beginner = Tập sự
versus-strength-skilled = Khá
versus-strength-master = Cao thủ
versus-friends = Bạn bè
versus-with-items = Vật phẩm
versus-items-rule = Vật phẩm: cứ { $n } lần nối nhanh liên tiếp được một gợi ý, lần xáo hoặc đòn tấn công
versus-name = Tên của bạn
versus-address = Địa chỉ
versus-code = Mã phòng
versus-nearby = Phòng trong mạng của bạn
versus-seeking = Đang tìm phòng trong mạng. Nếu không thấy, hãy gõ địa chỉ trên màn hình chủ phòng.
versus-room-of = Phòng của { $name }
versus-invite = Bạn bè chọn Thi đấu, rồi Vào phòng, và nhập mã này.
versus-host = Chủ phòng
versus-wins = { $n } ván thắng
versus-ready = Sẵn sàng
versus-not-ready = Chưa xong
versus-presence-away = Đang nối lại
versus-presence-left = Đã rời
versus-free-seat = Chỗ trống
versus-add-computer = Thêm người chơi máy
versus-remove = Mời { $name } ra
versus-im-ready = Tôi sẵn sàng
versus-unready = Chờ tôi
versus-alone = Chờ bạn bè, hoặc thêm người chơi máy.
versus-starts-when = Cuộc đua bắt đầu khi mọi người sẵn sàng.
versus-get-ready = Chuẩn bị
versus-tools = Vật phẩm và rời phòng
versus-pairs-left = cặp
versus-aim = Nhắm vào { $name }
versus-item-hint = Gợi ý
versus-item-reshuffle = Xáo lại
versus-item-mirror = Gương
versus-item-fog = Sương
versus-item-pairs = +2 cặp
versus-earned = Bạn nhận được: { $item }
versus-thrown = Đã tấn công: { $item }
versus-a-rival = Một đối thủ
versus-struck-mirror = { $name } đã lật bàn của bạn!
versus-struck-fog = { $name } đã phủ sương bàn của bạn!
versus-struck-pairs = { $name } đã thêm cho bạn hai cặp!
versus-hopeless = Bàn này cần xáo lại. Khi hết nước sẽ được xáo miễn phí.
versus-one-item = −1 vật phẩm
versus-refusal-none-left = Bạn không có vật phẩm đó.
versus-refusal-not-in-this-mode = Cuộc đua này không có chức năng đó.
versus-returning = Mất kết nối. Đang nối lại…
versus-awaited = Đang chờ { $name } nối lại: có thể họ đã xong trước.
versus-finish-alone = { $why } Bạn có thể chơi nốt một mình.
versus-leave = Rời đi
versus-stay = Ở lại
versus-leave-title = Rời đi?
versus-leave-loses = Cuộc đua chưa xong. Rời đi sẽ tính là thua.
versus-leave-undecided = Chủ phòng chưa xác nhận bạn về đích. Rời đi lúc này sẽ không được tính.
versus-leave-closes = Bạn là chủ phòng: phòng sẽ đóng với mọi người.
versus-leave-room = Bạn sẽ rời phòng.
versus-won = Bạn thắng!
versus-lost = { $name } thắng
versus-undecided = Xong một mình trong { $time }: không thắng cũng không thua.
versus-rematch = Đấu lại
versus-to-lobby = Về phòng
versus-another = Cuộc đua khác
versus-same = Mọi người cùng một bàn. Ai dọn xong trước thì thắng.
versus-shared = Một bàn, hai người cùng dọn.
versus-leads = Đuổi đi!
versus-hit = Ối!

## Players

players-title = Người chơi
players-who = Ai đang chơi?
players-nameless = Người chơi
players-name = Tên
players-add = Thêm người chơi mới
players-rename = Dùng làm tên tôi
players-note = Mỗi người có Hành trình, chuỗi và số liệu riêng.
players-picture = Ảnh
players-merge = Gộp…
players-delete = Xóa…
players-cancel = Hủy
players-merge-title = Chuyển các ván của { $name } cho người khác?
players-merge-into = Gộp vào
players-merge-do = Gộp
players-delete-title = Xóa { $name }?
players-delete-note = Các ván của họ sẽ rời bảng thành tích.
players-delete-do = Xóa
players-undoable = Bạn có thể hoàn tác trong mục Người chơi bất cứ lúc nào.
players-former = Người chơi đã gỡ
players-deleted = đã xóa
players-merged = đã gộp vào { $name }
players-restore = Khôi phục

## Settings

settings-title = Cài đặt
settings-language = Ngôn ngữ
settings-system = Hệ thống
settings-tiles = Quân
settings-animals = Con vật
settings-food = Món ăn
settings-mahjong = Mạt chược
settings-symbols = Ký hiệu
settings-toys = Đồ chơi
settings-travel = Du lịch
settings-backdrop = Cảnh và nhạc
settings-lake = Hồ
settings-garden = Vườn
settings-peaks = Núi
settings-theme = Giao diện
settings-light = Ngày
settings-dark = Đêm
settings-effects = Tiếng
settings-music = Nhạc
settings-mute = Tắt tiếng
settings-calm = Giảm chuyển động
settings-lamp = Cho biết bàn còn giải được không
settings-text-size = Cỡ chữ
settings-large-tiles = Quân to
settings-hide-clock = Ẩn đồng hồ khi không giới hạn giờ
settings-show-pace = Hiện chênh lệch với kỷ lục

## Help

help-title = Cách chơi
help-rule = Chọn hai quân giống nhau. Chúng biến mất nếu nối được qua ô trống bằng đường rẽ tối đa hai lần. Dọn sạch bàn là thắng.
help-straight = Thẳng
help-one-turn = Rẽ một lần
help-two-turns = Rẽ hai lần, cả bên ngoài
help-three-turns = Ba lần là quá
help-tips = Nên biết
help-fair = Mọi bàn được chia hoặc xáo lại đều giải được, và gợi ý giữ cho nó như vậy.
help-costs = Gợi ý tốn { $hint } giây, xáo lại { $reshuffle } giây, đi lại { $undo } giây. Khi hết nước, xáo lại miễn phí.
help-combo = Mỗi cặp được { $points } điểm. Nối tiếp trong { $seconds } giây để nhân lên, tối đa { $most } lần.
help-bonus = Khi có giới hạn giờ, mỗi giây còn lại được { $points } điểm.
help-twins = Nhấp chuột phải hoặc nhấn giữ một quân để làm sáng các quân giống nó.
help-twins-touch = Nhấn giữ một quân để làm sáng các quân giống nó.
help-credits = Lianliankan { $version }, giấy phép MIT. Hình emoji: Fluent Emoji của Microsoft (MIT). Biểu tượng: Lucide (ISC). Phông chữ: Fredoka, Nunito và LXGW WenKai TC (OFL).

## Keys

keys-title = Bàn phím
keys-move = Di chuyển
keys-leap = Bỏ qua ô trống
keys-pick = Chọn quân
keys-twin = Quân giống kế tiếp
keys-zoom = Thu phóng bàn lớn
keys-paste = Dán bàn
keys-space = Cách
keys-action-hint = Gợi ý
keys-action-reshuffle = Xáo lại
keys-action-undo = Đi lại
keys-action-redo = Làm lại
keys-action-pause = Tạm dừng
keys-action-mirror = Đua: gương
keys-action-fog = Đua: sương
keys-action-pairs = Đua: hai cặp
keys-action-another = Bàn mới ngay
keys-action-new-game = Chọn bàn
keys-action-open = Mở tệp
keys-action-copy = Chép mã
keys-action-mute = Tắt tiếng
keys-action-full-screen = Toàn màn hình
keys-action-help = Trang này

## The Run

run-about = Mười ba bàn, bàn sau lớn hơn bàn trước, mỗi bàn trượt một kiểu.
run-rule-bar = Thanh giờ cạn dần, mỗi lần nối được bù một chút.
run-rule-lives = Hết giờ thì mất một mạng.
run-rule-reward = Sau mỗi bàn, chọn một trong ba món quà.
run-rule-firecracker = Combo dài được một quả pháo, nổ mất vài cặp.
run-pace = Nhịp độ
run-without-gifts = Luật cũ
run-easy = Nhiều thời gian, nhiều mạng hơn.
run-normal = Cứ đều tay là sẽ đi xa.
run-hard = Ít ai đến được cuối.
run-stage = Ải
run-stage-of = Ải { $n }
run-lives = Mạng
run-one-life = −1 mạng
run-cleared = Qua ải { $n }!
run-life-earned = +1 mạng
run-hint-earned = +1 gợi ý
run-next = Tiếp: { $name }
run-take = Chọn một món quà
run-gifts = Quà đã có: { $names }
run-bang = Đùng!
run-charged = Bạn được một quả pháo! Đốt lúc nào cũng được (B).
run-charge = Combo { $n } sẽ được một quả pháo.
run-go = Vào ải { $n }
run-won = Bạn đã vượt hết các ải!
run-another = Lượt mới
run-restart = Từ ải 1
run-furthest = Ải xa nhất
run-empty-bar = Hết giờ. Bạn mất một mạng và bàn đã được xáo lại.
run-no-move = Hết nước. Bạn mất một mạng và bàn đã được xáo lại.
run-reshuffle = Đã xáo lại, mất một mạng.
run-urgent = Sắp hết giờ!
run-hopeless = Bàn này rồi sẽ hết nước. Chơi tiếp, hoặc xáo lại ngay.
run-no-hint = Đã hết gợi ý.
run-last-life = Xáo lại sẽ mất mạng cuối cùng.
gift-life = Thêm mạng
gift-life-note = Thêm một mạng.
gift-hints = Gợi ý
gift-hints-note = Thêm 4 lần gợi ý.
gift-longer-bar = Thêm giờ
gift-longer-bar-note = Mỗi bàn thêm 12% thời gian.
gift-refill = Hồi giờ
gift-refill-note = Mỗi cặp hồi thêm 0,5 s.
gift-wider-combo = Combo dễ hơn
gift-wider-combo-note = Thêm 0,6 s để giữ combo.
gift-wager = Được ăn cả
gift-wager-note = Mỗi cặp thêm 6 điểm, nhưng bớt 12% thời gian.
gift-thrift = Thì giờ là vàng
gift-thrift-note = Mỗi giây còn lại thêm 2 điểm.
gift-short-fuse = Bén lửa
gift-short-fuse-note = Được pháo sớm hơn một cặp.
gift-big-bang = Pháo lớn
gift-big-bang-note = Pháo nổ thêm hai cặp.

## Relaxed

relaxed-cleared = Bàn đã xong
relaxed-count = Đã xong { $n } bàn
relaxed-kept = Bạn đã sưu tập { $n } trong { $total } bức tranh.
relaxed-next = Bàn tiếp
relaxed-change = Chọn kiểu khác…

## Special tiles

marks-title = Quân đặc biệt
marks-with = Quân đặc biệt: { $rule }
marks-all = Mọi quân đặc biệt
mark-ice = Băng
mark-ice-rule = Băng tan khi quân bên cạnh được nối.
mark-ice-gone = Băng đã tan.
mark-crate = Thùng
mark-crate-rule = Thùng chắn đường cho đến khi quân bên cạnh được nối.
mark-crate-gone = Một thùng đã vỡ.
mark-lock = Khóa
mark-lock-rule = Khóa mở khi mọi chìa đã được nối.
mark-lock-gone = Các khóa đã mở.
mark-key = Chìa
mark-key-rule = Quân có chìa được nối như mọi quân khác.
mark-key-gone = Đã lấy chìa.
mark-face-down = Quân úp
mark-face-down-rule = Chọn quân úp để xem. Nối quân bên cạnh sẽ lật nó lên.
mark-face-down-gone = Một quân đã lật lên.
mark-gold = Vàng
mark-gold-rule = Nối hết quân vàng là thắng. Các quân khác có thể ở lại.
mark-gold-gone = Đã lấy vàng.
mark-fuse = Bom
mark-fuse-rule = Nối quân có bom trong số nước ghi trên đó.
mark-fuse-gone = Đã gỡ một quả bom.
mark-fuse-of = bom, còn { $n } nước

## The shelf

shelf-title = Bộ sưu tập
shelf-badges = Huy hiệu
shelf-earlier = Trang trước
shelf-later = Trang sau
shelf-spring = Tiết xuân hạ
shelf-autumn = Tiết thu đông
shelf-zodiac = Mười hai con giáp
shelf-flowers = Hoa mười hai tháng
shelf-earned = Đã đạt.
shelf-not-yet = Chưa đạt.
shelf-new = Huy hiệu mới: { $names }
prize-tiles = bộ quân { $name }
prize-scenery = cảnh { $name }
prize-opened = Của bạn rồi. Chọn trong Cài đặt.
prize-next = Thêm { $n } sao sẽ mở { $name }
prize-use = Dùng ngay
prize-in-use = Đang dùng
shelf-medals = Huy chương Mỗi ngày
shelf-medals-note = Mười bàn trong tháng được đồng, hai mươi được bạc, đủ cả được vàng. Ngày đã qua cũng tính.
medal-bronze = Đồng
medal-silver = Bạc
medal-gold = Vàng
feat-first-win = Bước đầu
feat-first-win-note = Thắng một ván
feat-regular = Khách quen
feat-regular-note = Thắng 50 ván
feat-veteran = Lão làng
feat-veteran-note = Thắng 500 ván
feat-unaided = Mắt mình
feat-unaided-note = Thắng 10 ván không trợ giúp
feat-self-reliant = Tự lực
feat-self-reliant-note = Thắng 100 ván không trợ giúp
feat-unbeaten = Bất bại
feat-unbeaten-note = Thắng 10 ván liền
feat-quick = Nhanh tay
feat-quick-note = Xong bàn Cổ điển chuẩn dưới 2:00
feat-lightning = Tia chớp
feat-lightning-note = Xong bàn Cổ điển chuẩn dưới 1:15
feat-large = Trời rộng
feat-large-note = Xong một bàn từ 144 quân
feat-giant = Dời non
feat-giant-note = Xong một bàn cực lớn
feat-hard = Đường khó
feat-hard-note = Thắng 10 bàn khó
feat-every-shift = Đủ mọi hướng
feat-every-shift-note = Thắng với cả 13 kiểu dồn
feat-collector = Nhà sưu tầm
feat-collector-note = Xong 20 hình khác nhau
feat-every-mark = Đủ ngón nghề
feat-every-mark-note = Thắng với từng loại trong sáu quân đặc biệt
feat-beat-the-clock = Thắng đồng hồ
feat-beat-the-clock-note = Xong một bàn Đếm ngược
feat-thinker = Nhà tư duy
feat-thinker-note = Giải 10 bàn đố mới không gợi ý
feat-first-chapter = Lên đường
feat-first-chapter-note = Thắng 10 màn Non Nước
feat-journeys-end = Lên cung trăng
feat-journeys-end-note = Đi hết Non Nước
feat-journey-stars = Trời đầy sao
feat-journey-stars-note = Giành mọi ngôi sao của Non Nước
feat-thaw = Tan băng
feat-thaw-note = Thắng 10 màn Kỳ Quan
feat-wonders-end = Về kịp Tết
feat-wonders-end-note = Đi hết Kỳ Quan
feat-wonder-stars = Đệ nhất kỳ quan
feat-wonder-stars-note = Giành mọi ngôi sao của Kỳ Quan
feat-week = Trọn một tuần
feat-week-note = Thắng bàn Mỗi ngày bảy ngày liền
feat-hundred-days = Trăm ngày
feat-hundred-days-note = Thắng 100 bàn Mỗi ngày
feat-halfway = Quá nửa đường
feat-halfway-note = Đến ải 7 của Vượt ải
feat-run-won = Đủ mười ba
feat-run-won-note = Vượt hết các ải
feat-hard-run-won = Thần kinh thép
feat-hard-run-won-note = Vượt hết các ải ở mức khó
feat-unhurried = Thong thả
feat-unhurried-note = Xong 25 bàn Thư giãn
feat-master-beaten = Hạ cao thủ
feat-master-beaten-note = Thắng máy mức Cao thủ
feat-good-company = Bạn hiền
feat-good-company-note = Đua với một người bạn

## The workshop

workshop-title = Xưởng
workshop-boards = Bàn của tôi
workshop-boards-note = Bạn cũng có thể dán bàn vào đây hoặc thả tệp. Bàn của bạn hiện ở mục Hình khi tạo ván.
workshop-boards-note-touch = Bàn của bạn hiện ở mục Hình khi tạo ván.
workshop-pictures = Ảnh
workshop-pictures-note = Chơi bằng ảnh của bạn: chọn ảnh hoặc thả vào cửa sổ. Bản sao nhỏ được giữ lại nên có thể dời ảnh gốc.
workshop-pictures-note-touch = Chơi bằng ảnh của bạn. Bản sao nhỏ được giữ ở đây, không gửi đi đâu cả.
workshop-lists = Ghép từ
workshop-lists-note = Nối mỗi từ với nghĩa của nó. Dán danh sách vào đây, hoặc mở tệp CSV, văn bản, Excel hay Anki.
workshop-lists-note-touch = Nối mỗi từ với nghĩa của nó. Có thể mở tệp CSV, văn bản, Excel hay Anki.
workshop-deleted = Đã xóa
workshop-deleted-note = Những gì đã xóa vẫn ở đây cho đến khi bạn xóa hẳn.
deleted-picture = Một ảnh trong album này
deleted-album = Cả album, { $n } ảnh
deleted-draft = Bản nháp
workshop-name = Tên
workshop-untitled = Chưa đặt tên
workshop-sample = Mẫu
workshop-edit = Sửa
workshop-keep = Lưu
workshop-draft = Làm tiếp bản nháp
workshop-delete = Xóa “{ $name }”
workshop-moved = “{ $name }” đã chuyển vào Đã xóa, và có thể khôi phục.
workshop-delete-for-good = Xóa hẳn
workshop-delete-note = Nó sẽ mất với mọi người trên máy này và không lấy lại được. Thành tích vẫn còn.
workshop-discard = Bỏ bản nháp?
workshop-discard-yes = Bỏ
workshop-discard-note = Bạn đã bắt đầu một bản khác và chưa lưu. Nó sẽ chuyển vào Đã xóa.
workshop-incomplete = Một số mục không đọc được hoặc thuộc phiên bản mới hơn. Tệp của chúng được giữ nguyên.
either-title = Khung hình hay bàn chơi?
either-note = Có thể nó chỉ cho biết vị trí quân, hoặc đã định sẵn cả mặt quân.
either-outline = Chia quân vào
either-board = Chơi như đã viết
editor-title = Trình vẽ
editor-new = Vẽ bàn
editor-how = Nhấp hoặc kéo để vẽ. Bằng phím: mũi tên, phím cách, và Shift kèm mũi tên.
editor-how-touch = Chạm hoặc kéo để vẽ.
editor-tool = Cọ: { $name }
editor-tile = Quân
editor-gap = Ô trống
editor-wall = Tường
editor-mirror = Đối xứng
editor-mirror-none = Tắt
editor-mirror-across = Ngang
editor-mirror-down = Dọc
editor-mirror-both = Cả hai
editor-faces = Mặt quân
editor-dealt = Tự chia
editor-placed = Tôi tự đặt
editor-face = Mặt: { $name }
editor-fuse = Số nước của bom
editor-try = Chơi thử
editor-back = Về trình vẽ
editor-trial = Chơi thử không vào thành tích và không đụng đến ván dở của bạn.
editor-trial-label = Chơi thử · Không ghi lại
editor-copy = Chép dạng chữ
editor-export = Lưu thành tệp…
editor-tiles-dealt = { $n } quân, tự chia
editor-tiles-placed = { $n } quân, đặt sẵn
album-add = Thêm ảnh…
album-add-folder = Thêm thư mục…
album-count = { $n } ảnh
album-picture = Ảnh { $n }
album-use = Dùng các ảnh này khi chơi
album-in-use = Ảnh của tôi
album-none = Không dùng
album-note = Các ván chơi đơn mới sẽ dùng chúng, thiếu thì bù từ bộ quân. Những ván đó không vào bảng thành tích.
album-no-table = Chơi bằng ảnh riêng nên không vào bảng nào.
album-crop = Kéo ô vuông, hoặc dùng phím mũi tên.
album-crop-touch = Kéo ô vuông.
album-zoom = Phóng
album-remove = Bỏ ra
album-importing = Đang thêm ảnh
album-progress = Ảnh { $n } / { $total }
words-new = Gõ hoặc dán danh sách
words-how = Gõ mỗi dòng một cặp. Tab hoặc Enter để sang ô kế. Bạn cũng có thể dán các ô hoặc các dòng.
words-how-touch = Gõ mỗi dòng một cặp, hoặc dán nhiều dòng.
words-check = Nếu các cặp chưa đúng, hãy đổi cách đọc.
words-encoding = Bảng mã
words-separator = Dấu phân cách
words-sheet = Trang tính
separator-tab = Tab
separator-comma = Dấu phẩy
separator-semicolon = Dấu chấm phẩy
separator-bar = Gạch đứng (Markdown)
separator-colon = Dấu hai chấm
separator-space = Dấu cách
separator-typed = Dòng gõ tay, như a = b
encoding-simplified = Tiếng Trung giản thể
encoding-traditional = Tiếng Trung phồn thể
encoding-japanese = Tiếng Nhật
encoding-korean = Tiếng Hàn
encoding-western = Tây Âu
encoding-vietnamese = Tiếng Việt
words-heading = Dòng đầu là tiêu đề
words-parts = Phần (mỗi danh sách { $n } cặp)
words-part-kept = Đã lưu phần { $n }. Đây là phần tiếp theo.
words-remove = Xóa dòng { $n }
words-row-half = Dòng { $row } chỉ có một mặt.
words-row-long = Dòng { $row } có một mặt dài hơn { $n } ký tự.
words-too-many = Chưa dán, vì một danh sách có tối đa { $n } cặp.
words-too-wide = Danh sách chỉ có hai cột, nên các ô thừa không được dán.
words-matched = Đã ghép
records-importing = Đang nhập bàn chơi, album và danh sách
words-front = Mặt trước
words-back = Mặt sau
words-swap = Đổi hai mặt
words-preview = Các cặp đã đọc
words-count = { $n } cặp
words-more = Và { $n } cặp nữa.
words-per-board = Số cặp mỗi bàn
words-shuffled = Thứ tự ngẫu nhiên
words-clock = Hiện đồng hồ
words-export = Lưu cho lớp…
words-known = Đã thuộc
words-status = { $name } · bàn { $n } · nối quân sáng với quân tối của nó
words-wrong = Hai quân đó không đi với nhau.
words-progress = Thuộc { $n } / { $total }
words-flawless = Không sai lần nào.
words-coming-back = Những cặp này sẽ quay lại:
words-done = Xong danh sách!
words-to-practise = Nên luyện thêm:
words-practise = Luyện các cặp này

## Review

review-title = Phân tích
review-graph = Thời gian mỗi cặp
review-best = Ván khác tốt nhất, { $time }
review-seconds = { $seconds } s
review-pair = Cặp { $n } / { $total }
review-number = Cặp { $n }
review-options = Xem { $n } cặp nối được
review-open-of = Cặp nối được { $n } / { $total }
review-open-pair = Cặp này nối được
review-earlier = Cặp trước
review-later = Cặp sau
review-played = Đã nối
review-played-easiest = Đã nối, và dễ thấy nhất
review-easiest = Dễ thấy nhất
review-keeper = Nối cặp này thì vẫn giải được
review-longest = Tìm lâu nhất
review-working = Đang xét từng thế…
review-sound = Sau mỗi nước, bàn vẫn giải được.
review-lost-at-once = Sau cặp đầu tiên bàn đã bế tắc. Chưa rõ trước đó có giải được không.
review-lost-somewhere = Bàn đã bế tắc giữa chừng. Chưa rõ do nước nào.
review-open = Không nước nào bị chứng minh là sai. Một số thế chưa rõ.
review-turn = Cặp { $n } làm bàn bế tắc
review-cause-burnt-out = Nước này làm bom nổ.
review-cause-no-move = Sau đó không còn cặp nào nối được.
review-cause-wrong-twins = Hai quân này cần ghép với quân khác: từ đó đi cách nào cũng kẹt.
review-cause-slid = Sau khi các quân dồn lại, đi cách nào cũng kẹt.
review-cause-marks = Với các quân đặc biệt còn lại, đi cách nào cũng thua.
review-try = Thử từ đây
review-empty = Ván này chưa nối cặp nào.
habits-title = Luyện mắt
habits-about = Theo các ván tính giờ gần đây: bạn thấy mỗi kiểu cặp nhanh đến đâu.
habits-wanting = Chơi xong thêm { $n } ván tính giờ để biết bạn chậm với kiểu cặp nào.
habits-two-turns = Rẽ hai lần
habits-round-the-edge = Vòng ngoài viền
habits-far-apart = Cách xa nhau
habits-few = Còn quá ít để kết luận.
habits-slow = Kiểu này tốn của bạn lâu hơn { $percent }% so với cặp khác.
habits-fine = Bạn không chậm với kiểu này.
drill-start = Luyện một phút
drill-found = Tìm được { $n }
drill-over = Hết một phút. Cặp do gợi ý chỉ ra không được tính.
drill-again = Lần nữa

## Sharing

challenge-send = Thách bạn bè
challenge-reply = Gửi lại thời gian
challenge-copied = Đã chép. Dán vào cuộc trò chuyện; bạn của bạn sẽ dán nó vào trò chơi.
challenge-reply-copied = Đã sao chép. Gửi vào cuộc trò chuyện để bạn ấy xem ai thắng.
challenge-beat = Bạn nhanh hơn { $name } { $seconds } giây.
challenge-beaten = { $name } nhanh hơn { $seconds } giây.
challenge-title = { $name } thách đấu bạn
challenge-friend = Một người bạn
challenge-you = Bạn
challenge-to-beat = Thời gian cần vượt
challenge-how = Hai bạn chơi cùng một bàn. Bấm bắt đầu mới tính giờ.
challenge-winner = { $name } thắng, nhanh hơn { $seconds } s
challenge-play = Chơi bàn này
share-title = Chia sẻ
share-reply = Trả lời
share-name = Tên của bạn, để bạn bè nhận ra
card-save = Lưu ảnh…
card-copy = Chép ảnh
card-scan = Quét để chơi bàn này
link-scan = Quét bằng máy ảnh điện thoại để chơi. Không cần cài đặt.
link-no-code = Dài quá nên không vừa mã QR. Hãy gửi bằng liên kết hoặc tệp.
link-no-link = Dài quá nên không vừa mã QR hay liên kết. Hãy gửi bằng tệp.
link-copy = Chép liên kết
link-send = Gửi liên kết
link-copied = Đã chép. Hãy dán vào cuộc trò chuyện. Liên kết mở được trên điện thoại và máy tính.
browser-elsewhere = Trò chơi đang mở ở thẻ khác.
browser-failed = Trò chơi đã dừng. Những gì đã lưu vẫn còn.
browser-go-on = Chơi tiếp ở đây
browser-full = Bộ nhớ trình duyệt đã đầy. Cứ chơi tiếp; có chỗ là trò chơi lưu ngay.
browser-failing = Lúc này trình duyệt không lưu được. Cứ chơi tiếp; trò chơi sẽ thử lại.
browser-forbidden = Trình duyệt này không cho lưu. Đóng trang là mất thành tích, trừ khi bạn xuất ra.
browser-keep = Giữ thành tích
browser-keep-why = Thành tích chỉ nằm trong trình duyệt này. Trình duyệt có thể xóa chúng: Safari xóa sau bảy ngày không mở.
browser-install = Thêm vào màn hình chính
browser-install-how = Trong trình đơn của trình duyệt, chọn “Thêm vào màn hình chính” hoặc “Cài đặt”. Nếu đang ở trong ứng dụng nhắn tin, hãy chọn “Mở bằng trình duyệt” trước.
browser-install-apple = Chạm nút Chia sẻ của Safari, rồi “Thêm vào MH chính”. Trò chơi ở đó chưa có thành tích, nên hãy xuất ở đây rồi nhập ở đó.
browser-export = Giữ một bản sao
browser-export-how = Bản xuất là một tệp chứa mọi thứ. Có thể nhập ở đây, trên điện thoại khác, hoặc trong bản máy tính.
card-copied = Đã chép ảnh.
card-not-copied = Bảng tạm không nhận ảnh. Hãy lưu ảnh.

## Two at one screen

duo-race = Đua
duo-together = Chung sức
duo-controls = Chơi bằng
duo-controls-mouse = Phím và chuột
duo-controls-keys = Phím
duo-controls-touch = Chạm
duo-head-start = Chấp cho người chơi { $n }
duo-player = Người chơi { $n }
duo-keys-left = W A S D và phím cách
duo-keys-right = Mũi tên và Enter
duo-keys-all = Mũi tên và phím cách
duo-item-left = vật phẩm: Q
duo-item-right = vật phẩm: Backspace
duo-unproven = Bàn này có thể không giải được. Xáo lại miễn phí.
duo-by-mouse = Chuột
duo-by-touch = Chạm
duo-cleared = Cùng nhau dọn sạch!
