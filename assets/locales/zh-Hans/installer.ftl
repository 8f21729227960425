game-name = 连连看
tagline = 两两相连，一扫而空
file-llk = 连连看棋盘
file-llkr = 连连看回放
file-llkw = 连连看词表
welcome =
    两两相连，一扫而空。

    即将为当前用户安装连连看 { $version }，无需管理员权限。如果以前玩过，纪录和设置都会保留。

    本游戏免费，采用 MIT 许可证。
finished = 连连看已添加到“开始”菜单。
play-now = 现在就玩
on-desktop = 创建桌面快捷方式
records-stay = 即将卸载连连看。纪录和设置会保留，重新安装后仍可使用。
still-running = 连连看正在运行。请先关闭游戏，再点击“重试”。
newer-installed = 已安装较新的版本 { $installed }。要替换为 { $version } 吗？
windows-too-old = 连连看需要 64 位的 Windows 10 或更高版本。
no-web-view =
    连连看需要 Microsoft Edge WebView2。这是 Windows 的免费组件，但这台电脑还没有安装。

    现在从微软下载吗？下载后请打开该文件，装好后再启动游戏。

    { $address }
