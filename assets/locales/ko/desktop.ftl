### The system’s own dialogs, and the menu bar on macOS.

## Dialogs

filter-boards = 판과 리플레이
filter-replays = 리플레이
filter-pictures = 사진
filter-lists = 단어 목록
filter-records = Lianliankan 기록
running-silent = Lianliankan이 이미 실행 중이지만 응답하지 않습니다. 닫은 뒤 다시 해 보세요.
running-unreachable = Lianliankan이 이미 실행 중이지만 전달하지 못했습니다: { $cause }. 게임 창에서 여세요.
crash-report =
    Lianliankan이 멈췄습니다. 저장된 기록은 안전합니다.

    { $cause }

    자세한 내용: { $log }
webview2-missing =
    Lianliankan에는 Windows의 무료 구성 요소인 Microsoft Edge WebView2가 필요한데, 이 컴퓨터에는 없습니다.

    지금 Microsoft에서 내려받을까요? 받은 파일을 연 뒤 게임을 다시 시작하세요.

    { $address }

## The menu bar

menu-app = Lianliankan
menu-about = { $name }에 관하여
menu-settings = 설정…
menu-services = 서비스
menu-hide = { $name } 가리기
menu-hide-others = 기타 가리기
menu-show-all = 모두 보기
menu-quit = { $name } 종료
menu-game = 게임
menu-new-game = 새 게임…
menu-open = 열기…
menu-pause = 일시 정지/계속
menu-hint = 힌트
menu-reshuffle = 섞기
menu-copy-code = 코드 복사
menu-records = 기록
menu-mute = 음소거 전환
menu-edit = 편집
menu-undo = 실행 취소
menu-redo = 실행 복귀
menu-cut = 오려두기
menu-copy = 복사하기
menu-paste = 붙여넣기
menu-select-all = 전체 선택
menu-window = 윈도우
menu-minimize = 최소화
menu-zoom = 확대/축소
menu-full-screen = 전체 화면
menu-close = 윈도우 닫기
menu-help = 도움말
menu-how-to-play = 게임 방법
