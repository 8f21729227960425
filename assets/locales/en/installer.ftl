### The Windows installer, and the names of the file types. NSIS translates the rest.

game-name = Lianliankan
tagline = Link pairs of tiles and clear the board
file-llk = Lianliankan board
file-llkr = Lianliankan replay
file-llkw = Lianliankan word list
welcome =
    Link the pairs. Clear the board.

    This installs Lianliankan { $version } for you alone, and needs no administrator. If you have played before, your records and settings are kept.

    The game is free, under the MIT licence.
finished = Lianliankan is now in your Start menu.
play-now = Play now
on-desktop = Put a shortcut on the desktop
records-stay = This removes Lianliankan. Your records and settings stay, in case you install it again.
still-running = Lianliankan is running. Close it, then choose Retry.
newer-installed = A newer version, { $installed }, is installed. Replace it with { $version }?
windows-too-old = Lianliankan needs 64-bit Windows 10 or later.
no-web-view =
    Lianliankan needs Microsoft Edge WebView2, a free part of Windows that this computer lacks.

    Download it from Microsoft now? Open the downloaded file before you play.

    { $address }
