game-name = Lianliankan
tagline = Nối từng cặp và dọn sạch bàn
file-llk = Bàn Lianliankan
file-llkr = Bản ghi Lianliankan
file-llkw = Danh sách từ Lianliankan
welcome =
    Nối từng cặp. Dọn sạch bàn.

    Lianliankan { $version } sẽ được cài riêng cho bạn, không cần quyền quản trị. Nếu bạn từng chơi, thành tích và cài đặt vẫn còn.

    Trò chơi miễn phí, theo giấy phép MIT.
finished = Lianliankan đã có trong menu Bắt đầu.
play-now = Chơi ngay
on-desktop = Tạo lối tắt trên màn hình nền
records-stay = Lianliankan sẽ được gỡ. Thành tích và cài đặt vẫn còn, phòng khi bạn cài lại.
still-running = Lianliankan đang chạy. Hãy đóng nó rồi chọn Thử lại.
newer-installed = Máy đã có bản mới hơn, { $installed }. Thay bằng { $version }?
windows-too-old = Lianliankan cần Windows 10 64-bit trở lên.
no-web-view =
    Lianliankan cần Microsoft Edge WebView2, một phần miễn phí của Windows mà máy này chưa có.

    Tải từ Microsoft ngay? Hãy mở tệp đã tải trước khi chơi.

    { $address }
