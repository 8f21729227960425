### The system’s own dialogs, and the menu bar on macOS.

## Dialogs

filter-boards = Bàn và bản ghi
filter-replays = Bản ghi
filter-pictures = Ảnh
filter-lists = Danh sách từ
filter-records = Thành tích Lianliankan
running-silent = Lianliankan đang chạy nhưng không trả lời. Hãy đóng nó rồi thử lại.
running-unreachable = Lianliankan đang chạy, nhưng không chuyển được cho nó: { $cause }. Hãy mở từ cửa sổ trò chơi.
crash-report =
    Lianliankan đã phải dừng. Thành tích đã lưu vẫn an toàn.

    { $cause }

    Chi tiết ở { $log }
webview2-missing =
    Lianliankan cần Microsoft Edge WebView2, một phần miễn phí của Windows mà máy này chưa có.

    Tải từ Microsoft ngay? Hãy mở tệp đã tải rồi khởi động lại trò chơi.

    { $address }

## The menu bar

menu-app = Lianliankan
menu-about = Giới thiệu về { $name }
menu-settings = Cài đặt…
menu-services = Dịch vụ
menu-hide = Ẩn { $name }
menu-hide-others = Ẩn các mục khác
menu-show-all = Hiển thị tất cả
menu-quit = Thoát { $name }
menu-game = Trò chơi
menu-new-game = Ván mới…
menu-open = Mở…
menu-pause = Tạm dừng hoặc tiếp tục
menu-hint = Gợi ý
menu-reshuffle = Xáo lại
menu-copy-code = Chép mã
menu-records = Thành tích
menu-mute = Tắt hoặc bật tiếng
menu-edit = Sửa
menu-undo = Hoàn tác
menu-redo = Làm lại
menu-cut = Cắt
menu-copy = Sao chép
menu-paste = Dán
menu-select-all = Chọn tất cả
menu-window = Cửa sổ
menu-minimize = Thu nhỏ
menu-zoom = Thu phóng
menu-full-screen = Toàn màn hình
menu-close = Đóng cửa sổ
menu-help = Trợ giúp
menu-how-to-play = Cách chơi
