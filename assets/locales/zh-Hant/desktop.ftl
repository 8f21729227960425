### The system’s own dialogs, and the menu bar on macOS.

## Dialogs

filter-boards = 棋盤和重播
filter-replays = 重播
filter-pictures = 圖片
filter-lists = 詞表
filter-records = 連連看戰績
running-silent = 連連看已經在執行，但沒有回應。請先關閉它再試。
running-unreachable = 連連看已經在執行，但沒能轉交給它：{ $cause }。請在遊戲視窗裡開啟。
crash-report =
    連連看遇到問題，只能結束。已儲存的紀錄不受影響。

    { $cause }

    詳情見 { $log }
webview2-missing =
    連連看需要 Microsoft Edge WebView2。這是 Windows 的免費元件，但這台電腦尚未安裝。

    要現在從微軟下載嗎？下載後請開啟該檔案，裝好後再啟動遊戲。

    { $address }

## The menu bar

menu-app = 連連看
menu-about = 關於{ $name }
menu-settings = 設定…
menu-services = 服務
menu-hide = 隱藏{ $name }
menu-hide-others = 隱藏其他
menu-show-all = 顯示全部
menu-quit = 結束{ $name }
menu-game = 遊戲
menu-new-game = 新遊戲…
menu-open = 開啟檔案…
menu-pause = 暫停或繼續
menu-hint = 提示
menu-reshuffle = 洗牌
menu-copy-code = 複製編號
menu-records = 戰績
menu-mute = 開關聲音
menu-edit = 編輯
menu-undo = 復原
menu-redo = 重做
menu-cut = 剪下
menu-copy = 拷貝
menu-paste = 貼上
menu-select-all = 全選
menu-window = 視窗
menu-minimize = 縮到最小
menu-zoom = 縮放
menu-full-screen = 全螢幕
menu-close = 關閉視窗
menu-help = 輔助說明
menu-how-to-play = 玩法
