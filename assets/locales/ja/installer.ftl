game-name = Lianliankan
tagline = 同じ牌をつないで、全部消そう
file-llk = Lianliankan の盤
file-llkr = Lianliankan のリプレイ
file-llkw = Lianliankan の単語リスト
welcome =
    同じ牌をつないで、全部消そう。

    Lianliankan { $version } をあなた専用にインストールします。管理者の権限は要りません。以前の記録と設定はそのまま残ります。

    このゲームは無料です（MIT ライセンス）。
finished = Lianliankan をスタートメニューに追加しました。
play-now = いますぐ遊ぶ
on-desktop = デスクトップにショートカットを作る
records-stay = Lianliankan を削除します。記録と設定は、またインストールするときのために残ります。
still-running = Lianliankan が動いています。閉じてから「再試行」を選んでください。
newer-installed = もっと新しいバージョン { $installed } が入っています。{ $version } に置きかえますか？
windows-too-old = Lianliankan には 64 ビットの Windows 10 以降が必要です。
no-web-view =
    Lianliankan には Microsoft Edge WebView2 が必要です。Windows の無料の部品ですが、このコンピューターにはありません。

    いま Microsoft からダウンロードしますか？遊ぶ前に、ダウンロードしたファイルを開いてください。

    { $address }
