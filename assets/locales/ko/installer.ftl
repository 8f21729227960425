game-name = Lianliankan
tagline = 같은 패를 이어 판을 비우세요
file-llk = Lianliankan 판
file-llkr = Lianliankan 리플레이
file-llkw = Lianliankan 단어 목록
welcome =
    같은 패를 이어 판을 비우세요.

    Lianliankan { $version } 버전을 현재 사용자용으로 설치합니다. 관리자 권한은 필요 없습니다. 예전 기록과 설정은 그대로 남습니다.

    이 게임은 무료입니다(MIT 라이선스).
finished = Lianliankan이 시작 메뉴에 추가되었습니다.
play-now = 지금 하기
on-desktop = 바탕 화면에 바로 가기 만들기
records-stay = Lianliankan을 제거합니다. 다시 설치할 때를 위해 기록과 설정은 남습니다.
still-running = Lianliankan이 실행 중입니다. 닫은 뒤 ‘다시 시도’를 누르세요.
newer-installed = 더 새로운 버전({ $installed })이 설치되어 있습니다. { $version } 버전으로 바꿀까요?
windows-too-old = Lianliankan에는 64비트 Windows 10 이상이 필요합니다.
no-web-view =
    Lianliankan에는 Windows의 무료 구성 요소인 Microsoft Edge WebView2가 필요한데, 이 컴퓨터에는 없습니다.

    지금 Microsoft에서 내려받을까요? 게임을 하기 전에 받은 파일을 여세요.

    { $address }
