### The system’s own dialogs, and the menu bar on macOS.

## Dialogs

filter-boards = 盤とリプレイ
filter-replays = リプレイ
filter-pictures = 画像
filter-lists = 単語リスト
filter-records = Lianliankan の記録
running-silent = Lianliankan はすでに起動していますが、応答しません。閉じてからもう一度お試しください。
running-unreachable = Lianliankan はすでに起動していますが、渡せませんでした：{ $cause }。ゲームのウィンドウから開いてください。
crash-report =
    Lianliankan は停止しました。保存済みの記録は無事です。

    { $cause }

    詳細は { $log } にあります
webview2-missing =
    Lianliankan には Microsoft Edge WebView2 が必要です。Windows の無料の部品ですが、このコンピューターにはありません。

    いま Microsoft からダウンロードしますか？ダウンロードしたファイルを開いてから、ゲームをもう一度起動してください。

    { $address }

## The menu bar

menu-app = Lianliankan
menu-about = { $name }について
menu-settings = 設定…
menu-services = サービス
menu-hide = { $name }を非表示
menu-hide-others = ほかを非表示
menu-show-all = すべてを表示
menu-quit = { $name }を終了
menu-game = ゲーム
menu-new-game = 新規ゲーム…
menu-open = 開く…
menu-pause = 一時停止／再開
menu-hint = ヒント
menu-reshuffle = 混ぜる
menu-copy-code = コードをコピー
menu-records = 記録
menu-mute = 消音の切り替え
menu-edit = 編集
menu-undo = 取り消す
menu-redo = やり直す
menu-cut = カット
menu-copy = コピー
menu-paste = ペースト
menu-select-all = すべてを選択
menu-window = ウインドウ
menu-minimize = しまう
menu-zoom = 拡大／縮小
menu-full-screen = フルスクリーン
menu-close = ウインドウを閉じる
menu-help = ヘルプ
menu-how-to-play = 遊び方
