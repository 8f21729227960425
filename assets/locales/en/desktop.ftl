### The system’s own dialogs, and the menu bar on macOS.

## Dialogs

filter-boards = Boards and replays
filter-replays = Replays
filter-pictures = Pictures
filter-lists = Word lists
filter-records = Lianliankan records
running-silent = Lianliankan is already running, and does not answer. Close it, then try again.
running-unreachable = Lianliankan is already running, but this could not be passed on to it: { $cause }. Open it from the game’s own window.
crash-report =
    Lianliankan had to stop. Your saved records are safe.

    { $cause }

    Details are in { $log }
webview2-missing =
    Lianliankan needs Microsoft Edge WebView2, a free part of Windows that this computer lacks.

    Download it from Microsoft now? Open the downloaded file, then start the game again.

    { $address }

## The menu bar

menu-app = Lianliankan
menu-about = About { $name }
menu-settings = Settings…
menu-services = Services
menu-hide = Hide { $name }
menu-hide-others = Hide Others
menu-show-all = Show All
menu-quit = Quit { $name }
menu-game = Game
menu-new-game = New Game…
menu-open = Open…
menu-pause = Pause or Resume
menu-hint = Hint
menu-reshuffle = Reshuffle
menu-copy-code = Copy the Code
menu-records = Records
menu-mute = Mute or Unmute
menu-edit = Edit
menu-undo = Undo
menu-redo = Redo
menu-cut = Cut
menu-copy = Copy
menu-paste = Paste
menu-select-all = Select All
menu-window = Window
menu-minimize = Minimize
menu-zoom = Zoom
menu-full-screen = Full Screen
menu-close = Close Window
menu-help = Help
menu-how-to-play = How to Play
