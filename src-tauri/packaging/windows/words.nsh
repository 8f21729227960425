; The installer's own words. NSIS translates the rest, and picks the language that Windows is in.

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro Words id english simplified traditional
  LangString ${id} ${LANG_ENGLISH} "${english}"
  LangString ${id} ${LANG_SIMPCHINESE} "${simplified}"
  LangString ${id} ${LANG_TRADCHINESE} "${traditional}"
!macroend

!insertmacro Words GameName "Lianliankan" "连连看" "連連看"
!insertmacro Words Tagline \
  "Link pairs of tiles and clear the board" "两两相连，一扫而空" "兩兩相連，一掃而空"
!insertmacro Words BoardFile "Lianliankan board" "连连看棋盘" "連連看棋盤"
!insertmacro Words ReplayFile "Lianliankan replay" "连连看回放" "連連看重播"
!insertmacro Words Welcome \
  "Link the pairs. Clear the board.$\n$\nThis installs Lianliankan ${VERSION} for you alone, and needs no administrator. If you have played before, your records and settings are kept.$\n$\nThe game is free, under the MIT licence." \
  "两两相连，一扫而空。$\n$\n即将为当前用户安装连连看 ${VERSION}，无需管理员权限。如果以前玩过，纪录和设置都会保留。$\n$\n本游戏免费，采用 MIT 许可证。" \
  "兩兩相連，一掃而空。$\n$\n即將為目前的使用者安裝連連看 ${VERSION}，不需要系統管理員權限。如果以前玩過，紀錄和設定都會保留。$\n$\n本遊戲免費，採用 MIT 授權條款。"
!insertmacro Words Finished \
  "Lianliankan is now in your Start menu." "连连看已添加到“开始”菜单。" "連連看已加入「開始」功能表。"
!insertmacro Words PlayNow "Play now" "现在就玩" "現在就玩"
!insertmacro Words OnDesktop "Put a shortcut on the desktop" "创建桌面快捷方式" "建立桌面捷徑"
!insertmacro Words RecordsStay \
  "This removes Lianliankan. Your records and settings stay, in case you install it again." \
  "即将卸载连连看。纪录和设置会保留，重新安装后仍可使用。" \
  "即將解除安裝連連看。紀錄和設定會保留，重新安裝後仍可使用。"
!insertmacro Words StillRunning \
  "Lianliankan is running. Close it, then choose Retry." \
  "连连看正在运行。请先关闭游戏，再点击“重试”。" \
  "連連看正在執行。請先關閉遊戲，再按「重試」。"
!insertmacro Words NewerInstalled \
  "A newer version, $0, is installed. Replace it with ${VERSION}?" \
  "已安装较新的版本 $0。要替换为 ${VERSION} 吗？" \
  "已安裝較新的版本 $0。要取代為 ${VERSION} 嗎？"
!insertmacro Words WindowsTooOld \
  "Lianliankan needs 64-bit Windows 10 or later." \
  "连连看需要 64 位的 Windows 10 或更高版本。" \
  "連連看需要 64 位元的 Windows 10 或更新版本。"
!insertmacro Words NoWebView \
  "Lianliankan needs Microsoft Edge WebView2, a free part of Windows that this computer lacks.$\n$\nDownload it from Microsoft now? Open the downloaded file before you play.$\n$\n${WEBVIEW2_DOWNLOAD}" \
  "连连看需要 Microsoft Edge WebView2。这是 Windows 的免费组件，但这台电脑还没有安装。$\n$\n现在从微软下载吗？下载后请打开该文件，装好后再启动游戏。$\n$\n${WEBVIEW2_DOWNLOAD}" \
  "連連看需要 Microsoft Edge WebView2。這是 Windows 的免費元件，但這台電腦尚未安裝。$\n$\n要現在從微軟下載嗎？下載後請開啟該檔案，裝好後再啟動遊戲。$\n$\n${WEBVIEW2_DOWNLOAD}"
