game-name = 連連看
tagline = 兩兩相連，一掃而空
file-llk = 連連看棋盤
file-llkr = 連連看重播
file-llkw = 連連看詞表
welcome =
    兩兩相連，一掃而空。

    即將為目前的使用者安裝連連看 { $version }，不需要系統管理員權限。如果以前玩過，紀錄和設定都會保留。

    本遊戲免費，採用 MIT 授權條款。
finished = 連連看已加入「開始」功能表。
play-now = 現在就玩
on-desktop = 建立桌面捷徑
records-stay = 即將解除安裝連連看。紀錄和設定會保留，重新安裝後仍可使用。
still-running = 連連看正在執行。請先關閉遊戲，再按「重試」。
newer-installed = 已安裝較新的版本 { $installed }。要取代為 { $version } 嗎？
windows-too-old = 連連看需要 64 位元的 Windows 10 或更新版本。
no-web-view =
    連連看需要 Microsoft Edge WebView2。這是 Windows 的免費元件，但這台電腦尚未安裝。

    要現在從微軟下載嗎？下載後請開啟該檔案，裝好後再啟動遊戲。

    { $address }
