### The system’s own dialogs, and the menu bar on macOS.

## Dialogs

filter-boards = 棋盘和回放
filter-replays = 回放
filter-pictures = 图片
filter-lists = 词表
filter-records = 连连看战绩
running-silent = 连连看已经在运行，但没有响应。请先关闭它再试。
running-unreachable = 连连看已经在运行，但没能转交给它：{ $cause }。请在游戏窗口里打开。
crash-report =
    连连看遇到问题，只能退出。已保存的纪录不受影响。

    { $cause }

    详情见 { $log }
webview2-missing =
    连连看需要 Microsoft Edge WebView2。这是 Windows 的免费组件，但这台电脑还没有安装。

    现在从微软下载吗？下载后请打开该文件，装好后再启动游戏。

    { $address }

## The menu bar

menu-app = 连连看
menu-about = 关于{ $name }
menu-settings = 设置…
menu-services = 服务
menu-hide = 隐藏{ $name }
menu-hide-others = 隐藏其他
menu-show-all = 全部显示
menu-quit = 退出{ $name }
menu-game = 游戏
menu-new-game = 新游戏…
menu-open = 打开文件…
menu-pause = 暂停或继续
menu-hint = 提示
menu-reshuffle = 洗牌
menu-copy-code = 复制编号
menu-records = 战绩
menu-mute = 开关声音
menu-edit = 编辑
menu-undo = 撤销
menu-redo = 重做
menu-cut = 剪切
menu-copy = 拷贝
menu-paste = 粘贴
menu-select-all = 全选
menu-window = 窗口
menu-minimize = 最小化
menu-zoom = 缩放
menu-full-screen = 全屏幕
menu-close = 关闭窗口
menu-help = 帮助
menu-how-to-play = 玩法
