### What the screens say.

title = 사천성
close = 닫기
dismiss = 확인
fewer = 줄이기: { $what }
more = 늘리기: { $what }
kind-count = { $n }종류
closed-edges = 바깥길 없음
limit-of = 제한 { $time }

## Mode

mode-journey = 여행
mode-daily = 오늘의 판
mode-classic = 클래식
mode-countdown = 타임 어택
mode-puzzle = 퍼즐
mode-drawn = 내가 만든 판
mode-versus = 대전
mode-run = 도전
mode-relaxed = 느긋하게
mode-words = 단어 짝
mode-practice = 연습

## Difficulty

difficulty-easy = 쉬움
difficulty-normal = 보통
difficulty-hard = 어려움
difficulty-easy-note = 맞출 수 있는 짝이 늘 많습니다.
difficulty-normal-note = 바로 보이는 짝도, 좀 찾아야 하는 짝도 있습니다.
difficulty-hard-note = 맞출 수 있는 짝이 적어 매번 찾아야 합니다.

## Shift

shift-none = 그대로
shift-down = 아래로
shift-up = 위로
shift-left = 왼쪽으로
shift-right = 오른쪽으로
shift-split-vertical = 위아래로 갈라짐
shift-gather-vertical = 위아래에서 모임
shift-split-horizontal = 좌우로 갈라짐
shift-gather-horizontal = 좌우에서 모임
shift-shear-horizontal = 위는 왼쪽, 아래는 오른쪽
shift-shear-vertical = 왼쪽은 아래, 오른쪽은 위
shift-outward = 바깥으로 퍼짐
shift-inward = 가운데로 모임

## Help used

help-used-none = 도움 없음
help-used-solution = 풀이를 봄
help-used-hints = 힌트 { $n }번
help-used-free-hints = 무료 힌트 { $n }번
help-used-reshuffles = 섞기 { $n }번
help-used-undos = 무르기 { $n }번

## Home

home-tagline = 같은 패를 이어 판을 비우세요.
home-play = 시작
home-continue = 이어 하기
home-guided = 짧은 안내와 함께
home-pairs-left = { $n }쌍 남음
home-label = 처음으로
home-about-classic = 최고 기록 깨기
home-about-relaxed = 시계도 실패도 없이
home-about-journey = 120단계와 별
home-about-daily = 날마다 새 판
home-about-run = 목숨 몇 개로 13판
home-about-versus = 친구나 컴퓨터와
home-unfinished = 하던 게임
home-boards = { $n }판
home-streak = { $n }일
home-large = 큰 글자와 큰 패
home-no-clock = 시계 없이 천천히

## Board

board-label = 판
board-empty = 빈칸
board-wall = 벽
board-face-down = 뒤집힌 패
board-place = { $row }행 { $col }열
board-cell = { $content }, { $place }
board-marked = { $face }, { $mark }
board-zoom-in = 확대
board-turned = 화면에 맞게 판을 돌렸습니다: { $name }
board-zoom-out = 축소

## Hud

hud-pairs = 남은 짝
hud-gold = 남은 황금
hud-pair-count = { $n }
hud-time = 시간
hud-time-left = 남은 시간
hud-score = 점수
hud-best = 최고
hud-to-beat = 목표
hud-pace = 기록 대비
hud-ahead = 앞섬
hud-behind = 뒤짐
hud-combo = 콤보
hud-combo-of = 콤보 { $n }
hud-hint = 힌트
hud-reshuffle = 섞기
hud-undo = 무르기
hud-redo = 다시
hud-pause = 멈춤
hud-reveal = 풀이
hud-firecracker = 폭죽
hud-stop-revealing = 중지
hud-rewind = 풀 수 있던 때로
hud-tools = 도움과 일시 정지
hud-added = +{ $seconds }초
hud-taken = −{ $seconds }초
hud-free = 무료

## Outlook

outlook-winnable = 풀 수 있음
outlook-lost = 막힘
outlook-searching = 확인 중
outlook-unknown = 알 수 없음

## Guide

guide-straight = 빛나는 두 패를 고르세요. 직선으로 이어집니다.
guide-one-turn = 선은 빈칸에서 꺾일 수 있습니다. 이 두 패를 고르세요.
guide-two-turns = 두 번까지 꺾이고 바깥으로도 돌 수 있습니다. 이제 혼자 해 보세요!
guide-skip = 건너뛰기

## Comment

comment-matched = { $face } 맞춤. { $left }쌍 남음.
comment-hinted = 힌트: { $face }, { $from }과 { $to }.
comment-extra-turn = 그 선은 세 번 꺾입니다. 두 번까지만 됩니다.
comment-out-of-reach = 두 패 사이에는 아직 길이 없습니다.
comment-struggling = 막혔나요? 힌트나 섞기를 써 보세요.
comment-struggling-in-puzzle = 막혔나요? 힌트를 써 보세요.
comment-unproven = 이 짝은 최선의 추측이라 무료입니다. 끝까지 풀리지 않을 수도 있습니다.
comment-proved = 확인했습니다. 이 짝을 맞추면 끝까지 풀 수 있습니다.
comment-thinking = 풀리는 수를 찾는 중…
comment-hopeless = 여기서는 풀 수 없습니다.
comment-stuck = 맞출 짝이 없습니다.
comment-burnt-out = 폭탄이 터져서 실패했습니다.
comment-fizzled = 폭탄이 불발했습니다. 괜찮습니다.
comment-unwinnable = 이 판은 그려진 그대로는 풀 수 없습니다.
comment-rescued = 맞출 짝이 없어 무료로 다시 섞었습니다.
comment-reshuffled = 다시 섞었습니다.
comment-undone = 물렀습니다.
comment-redone = 다시 두었습니다.
comment-flourish = { $n }연속!

## Refusal

refusal-nothing-to-undo = 무를 수가 없습니다.
refusal-nothing-to-redo = 다시 둘 수가 없습니다.
refusal-not-in-this-mode = 이 모드에서는 쓸 수 없습니다.
refusal-not-enough-time = 남은 시간이 모자랍니다.
refusal-no-arrangement = 벽 사이에서 풀 수 있는 배치를 찾지 못했습니다.
refusal-none-winnable = 돌아갈, 풀 수 있는 국면을 알지 못합니다.
refusal-too-long = 리플레이에 담을 수 있는 도움을 다 썼습니다.

## Pause

pause-title = 일시 정지
pause-resume = 계속하기
pause-restart = 처음부터
pause-another = 새 판
pause-copy = 코드 { $code } 복사
pause-copied = 복사됨: { $code }
pause-not-copied = 클립보드를 쓸 수 없습니다. 내용: { $code }
left-game = 방금 하던 게임: { $progress }
left-take-back = 돌아가기
replace-title = 끝내지 않은 게임이 있습니다
replace-title-of = { $name } 님이 시작한 게임이 끝나지 않았습니다
replace-note = 새로 시작하면 이 게임은 진 것으로 남습니다.
replace-note-gentle = 새 판으로 바뀝니다.
replace-note-words = 새 목록으로 바뀌고, 틀린 단어는 다시 나오지 않습니다.
replace-keep = 계속하기
replace-drop = 포기하기
forfeit-title = 풀이를 볼까요?
forfeit-note = 이 퍼즐은 이긴 것으로 치지 않고, 다시 하면 연습이 됩니다.
forfeit-keep = 더 생각하기
forfeit-show = 보기

## Result

result-won = 클리어!
result-gold = 금을 모두 모았어요!
result-time-up = 시간 종료
result-out-of-lives = 목숨이 다했습니다
result-revealed = 이것이 풀이입니다
result-best-time = 최고 기록 경신!
result-best-score = 최고 점수 경신!
result-best-puzzle = 가장 잘 푼 판!
result-rank = 순위
result-bonus = 시간 보너스
result-own-best = 개인 최고 기록!
result-board-best = 이 판의 최고 기록!
result-on-board = 이 판의 최고 기록: { $mark }
result-practised = 전에 본 판이라 기록에는 들어가지 않습니다.
practised = 연습한 판
result-to-beat = 최고: { $mark }
result-quicker = 이전 최고 기록 { $mark }보다 { $seconds }초 빠름
result-slower = 최고 기록 { $mark }까지 { $seconds }초
result-more = 이전 최고 점수 { $mark }보다 { $n }점 높음
result-fewer = 최고 점수 { $mark }까지 { $n }점
result-level = 최고 기록과 같음: { $mark }
result-speed = 분당 짝
result-combo = 최장 콤보
result-misses = 실수
result-another = 새 판
result-again = 다시

## New game

new-game-mode = 모드
new-game-classic = 판을 비우고 최고 기록에 도전하세요.
new-game-countdown = 2분. 빨리 맞출수록 점수가 높습니다.
new-game-puzzle = 시계도 섞기도 없습니다. 차근차근 생각하세요.
new-game-relaxed = 시계도 점수도 실패도 없습니다. 힌트는 마음껏 쓰세요.
new-game-size = 판
new-game-small = 작게
new-game-standard = 표준
new-game-large = 크게
new-game-giant = 아주 크게
new-game-custom = 직접 설정
new-game-custom-note = 내 규칙
new-game-shapes = 모양
new-game-shapes-note = 매번 다른 모양
new-game-shape = 모양: { $name }
new-game-surprise = 아무거나
new-game-tiles = { $name }, 패 { $n }개
new-game-difficulty = 난이도
new-game-level = 난이도: { $name }
new-game-rows = 행
new-game-cols = 열
new-game-kinds = 종류
new-game-minutes = 제한 시간(분)
new-game-no-limit = 없음
new-game-whole = 행, 열, 종류는 정수로 입력하세요.
new-game-time = 제한 시간은 2, 1.5, 1:30처럼 분으로 입력하세요.
new-game-outside = 선이 바깥으로 돌 수 있음
new-game-start = 시작
new-game-more = 더 보기
new-game-back = 뒤로
new-game-shift = 맞출 때마다: { $name }

## Open

open-title = 판 열기
open-field = 판의 코드나 행을 붙여 넣으세요
open-note = 언제든 붙여 넣거나 파일을 창에 끌어다 놓아도 됩니다.
open-file = 파일 선택…

## Records

records-played = 플레이
records-streak = 연승
records-unaided = 도움 없는 최고
records-replay = 리플레이
records-overall = { $played }판 · 승률 { $rate } · { $streak }연승, 최고 { $best }
records-trend = 최근 { $games }판: 최고 { $best }, 마지막 { $last }
records-oldest = 이전
records-newest = 최근
records-whose = 볼 게임
records-recent = 최근 게임
records-everyone = 모두의 최고 기록
records-mine = 내 최고 기록
records-practised = 연습한 판의 최고
records-boards = { $n }판
records-board = 판
records-title = 기록
records-empty = 게임을 끝내면 여기에 나옵니다.
records-none-won = 아직 이긴 적이 없습니다.
records-setups = 모드와 판
records-best-time = 최고 기록
records-best-score = 최고 점수
records-today = 오늘 최고
records-average = { $n }판 평균
records-won = 승률 { $rate }
records-unfinished = 못 끝냄
records-no-record = 다시 한 판이라 기록 제외
records-help = 쓴 도움
records-name = 이름
records-date = 날짜
records-export = 내보내기…
records-import = 가져오기…
records-afresh = 기록 새로 시작…
records-afresh-title = 기록을 새로 시작할까요?
records-afresh-note = 최고 기록과 평균을 처음부터 다시 셉니다. 별, 연속 일수, 모음집은 그대로이고 예전 기록은 언제든 되돌릴 수 있습니다.
records-afresh-do = 새로 시작
records-since = { $date }부터
records-restore = 예전 기록 되돌리기

## Journey

journey-next = 다음 단계
journey-coming = 다음 단계:
journey-postcard = 엽서 받기
journey-done = ‘{ $name }’ 완주!
journey-greetings = { $name }에서
journey-opened = 다음은 ‘{ $name }’입니다.
journey-map = 지도
journey-locked = 앞 단계를 깨면 열립니다.
journey-shut = 잠김
journey-level = { $n }단계
journey-stars = 별 { $n }개
journey-within = { $time } 이내
journey-shift = 새 규칙! 맞출 때마다: { $name }.
journey-walls = 새 규칙! 벽은 움직이지 않고, 선은 벽을 돌아가야 합니다.
journey-closed-edges = 새 규칙! 가장자리가 막혀 바깥으로 돌 수 없습니다.
journey-mark = 새 규칙! { $rule }
journey-first = 산과 강
wonder-title = 신비 여행
wonder-level = 신비 { $n }
ending-open = 길의 끝
ending-first-title = 월궁에 닿았습니다
ending-first = 연못에서 달까지, 한 쌍씩 걸어왔습니다. 옥토끼가 차를 따라 놓았네요. 잠시 쉬며 지나온 길을 돌아보세요.
ending-wonder-title = 새해 복 많이 받으세요!
ending-wonder = 얼음이 녹고 문이 열리고 마지막 불꽃이 올랐습니다. 잔치에 늦지 않게 집에 왔네요.
ending-stars = 별
ending-time = 최고 기록의 합

## Daily

daily-streak = 연속 일수
daily-best-streak = 최장
daily-earlier = 이전 달
daily-later = 다음 달
daily-on-time = 그날 클리어
daily-late = 나중에 클리어
daily-today = 오늘은 모두가 같은 판을 받습니다.
daily-past = 지난 날도 할 수 있지만 연속 기록은 이어지지 않습니다.
daily-share = 결과 복사
daily-month = 이달: { $n } / { $total }

## Replay

replay-watch = 다시 보기
replay-race = 겨루기
replay-save = 저장…
replay-play = 재생
replay-speed = 속도
replay-position = 위치
replay-you = 나
replay-ghost = 고스트
replay-ahead = { $seconds }초 앞섬
replay-pairs-ahead = { $n }쌍 앞섬
replay-behind = { $seconds }초 뒤짐
replay-to-beat = 목표: { $mark }
replay-beat = 고스트보다 { $seconds }초 빨랐습니다.
replay-beaten = 고스트가 { $seconds }초 빨랐습니다.
replay-tie = 비겼습니다!
replay-beat-finish = 나는 판을 비웠고, 고스트는 못 했습니다.
replay-beaten-finish = 고스트가 판을 비워서 이겼습니다.
replay-beat-by = 고스트를 이겼습니다({ $by }).
replay-beaten-by = 고스트가 이겼습니다({ $by }).
replay-by-points = { $n }점 차이
replay-by-hints = 힌트 { $n }번 적음
replay-by-undos = 무르기 { $n }번 적음

## Versus

versus-way-computer = 컴퓨터
versus-way-host = 방 만들기
versus-way-join = 방 들어가기
versus-way-computer-note = 1~5명과 겨룹니다.
versus-way-host-note = 같은 네트워크의 친구와.
versus-way-join-note = 친구가 만든 방으로.
versus-way-duo = 한 화면에서
versus-way-duo-note = 둘이 나란히 합니다.
versus-note-duo = 이 게임은 기록에 남지 않습니다.
versus-go-duo = 시작
versus-note-computer = 대전에는 일시 정지와 무르기가 없습니다.
versus-note-host = 믿을 수 있는 가정용 네트워크에서 쓰세요.
versus-note-join = 코드는 방장 화면에 있습니다.
versus-go-computer = 시작
versus-go-host = 방 열기
versus-go-join = 입장
versus-joining = 연결 중…
versus-opponents = 상대
versus-rival-count = 상대 { $n }명
versus-strength = 실력
versus-strength-beginner = 초보
versus-strength-skilled = 중수
versus-strength-master = 고수
versus-friends = 친구
versus-with-items = 아이템
versus-items-rule = 아이템: 빠르게 { $n }번 연속으로 맞출 때마다 힌트, 섞기, 공격 중 하나를 얻음
versus-name = 내 이름
versus-address = 주소
versus-code = 방 코드
versus-nearby = 네트워크의 방
versus-seeking = 방을 찾는 중입니다. 보이지 않으면 방장 화면의 주소를 입력하세요.
versus-room-of = { $name }의 방
versus-invite = 친구는 ‘대전’에서 ‘방 들어가기’를 고르고 이 코드를 입력합니다.
versus-host = 방장
versus-wins = { $n }승
versus-ready = 준비됨
versus-not-ready = 준비 중
versus-presence-away = 재접속 중
versus-presence-left = 나감
versus-free-seat = 빈자리
versus-add-computer = 컴퓨터 추가
versus-remove = { $name } 내보내기
versus-im-ready = 준비 완료
versus-unready = 잠깐만요
versus-alone = 친구를 기다리거나 컴퓨터를 추가하세요.
versus-starts-when = 모두 준비되면 시작합니다.
versus-get-ready = 준비
versus-tools = 아이템과 나가기
versus-pairs-left = 쌍
versus-aim = { $name } 겨냥하기
versus-item-hint = 힌트
versus-item-reshuffle = 섞기
versus-item-mirror = 거울
versus-item-fog = 안개
versus-item-pairs = +2쌍
versus-earned = 아이템 획득: { $item }
versus-thrown = 공격함: { $item }
versus-a-rival = 상대
versus-struck-mirror = { $name } 님이 내 판을 뒤집었습니다!
versus-struck-fog = { $name } 님이 안개를 뿌렸습니다!
versus-struck-pairs = { $name } 님이 두 쌍을 더 보냈습니다!
versus-hopeless = 이 판은 다시 섞어야 합니다. 맞출 짝이 없어지면 무료로 섞입니다.
versus-one-item = 아이템 −1
versus-refusal-none-left = 그 아이템이 없습니다.
versus-refusal-not-in-this-mode = 이 대전에서는 쓸 수 없습니다.
versus-returning = 연결이 끊겼습니다. 다시 연결 중…
versus-awaited = { $name } 님의 재연결을 기다립니다. 먼저 끝냈을 수도 있습니다.
versus-finish-alone = { $why } 혼자 끝까지 할 수 있습니다.
versus-leave = 나가기
versus-stay = 남기
versus-leave-title = 나갈까요?
versus-leave-loses = 아직 대전 중입니다. 나가면 패배로 기록됩니다.
versus-leave-undecided = 방장이 아직 완료를 확인하지 않았습니다. 지금 나가면 인정되지 않습니다.
versus-leave-closes = 방장이 나가면 방이 닫힙니다.
versus-leave-room = 방에서 나갑니다.
versus-won = 이겼습니다!
versus-lost = { $name } 승리
versus-undecided = 혼자 { $time }에 끝냈습니다. 승패는 없습니다.
versus-rematch = 한 판 더
versus-to-lobby = 방으로
versus-another = 다른 대전
versus-same = 모두 같은 판입니다. 먼저 비우면 이깁니다.
versus-shared = 한 판을 둘이 함께 비웁니다.
versus-leads = 따라와 봐!
versus-hit = 아야!

## Players

players-title = 플레이어
players-who = 누가 하나요?
players-nameless = 플레이어
players-name = 이름
players-add = 새 플레이어로 추가
players-rename = 내 이름으로 쓰기
players-note = 여행, 연승, 성적은 플레이어마다 따로입니다.
players-picture = 그림
players-merge = 합치기…
players-delete = 삭제…
players-cancel = 취소
players-merge-title = { $name }의 게임을 다른 플레이어에게 넘길까요?
players-merge-into = 합칠 대상
players-merge-do = 합치기
players-delete-title = { $name } 님을 삭제할까요?
players-delete-note = 그 게임은 기록에서 빠집니다.
players-delete-do = 삭제
players-undoable = ‘플레이어’에서 언제든 되돌릴 수 있습니다.
players-former = 삭제된 플레이어
players-deleted = 삭제됨
players-merged = { $name }에 합쳐짐
players-restore = 되살리기

## Settings

settings-title = 설정
settings-language = 언어
settings-system = 시스템
settings-tiles = 패
settings-animals = 동물
settings-food = 음식
settings-mahjong = 마작
settings-symbols = 기호
settings-toys = 장난감
settings-travel = 여행
settings-backdrop = 배경과 음악
settings-lake = 호수
settings-garden = 정원
settings-peaks = 산봉우리
settings-theme = 테마
settings-light = 낮
settings-dark = 밤
settings-effects = 효과음
settings-music = 음악
settings-mute = 음소거
settings-calm = 움직임 줄이기
settings-lamp = 풀 수 있는지 표시
settings-text-size = 글자 크기
settings-large-tiles = 큰 패
settings-hide-clock = 제한 시간이 없으면 시계 숨기기
settings-show-pace = 최고 기록과의 차이 보기

## Help

help-title = 게임 방법
help-rule = 그림이 같은 패 두 개를 고르세요. 빈칸을 지나 두 번까지 꺾이는 선으로 이어지면 사라집니다. 판을 다 비우면 이깁니다.
help-straight = 직선
help-one-turn = 한 번 꺾임
help-two-turns = 두 번, 바깥도 가능
help-three-turns = 세 번은 안 됨
help-tips = 알아 두면 좋아요
help-fair = 새로 놓거나 다시 섞은 판은 반드시 풀 수 있고, 힌트도 풀리는 길을 지킵니다.
help-costs = 힌트는 { $hint }초, 섞기는 { $reshuffle }초, 무르기는 { $undo }초가 듭니다. 맞출 짝이 없을 때의 섞기는 무료입니다.
help-combo = 한 쌍은 { $points }점입니다. { $seconds }초 안에 또 맞추면 최대 { $most }배가 됩니다.
help-bonus = 제한 시간이 있으면 남은 1초마다 { $points }점을 얻습니다.
help-twins = 패를 오른쪽 클릭하거나 길게 누르면 같은 패가 빛납니다.
help-twins-touch = 패를 길게 누르면 같은 패가 빛납니다.
help-credits = Lianliankan { $version }, MIT 라이선스. 이모지 그림: Microsoft의 Fluent Emoji(MIT). 아이콘: Lucide(ISC). 글꼴: Fredoka, Nunito, LXGW WenKai TC(OFL).

## Keys

keys-title = 키보드
keys-move = 이동
keys-leap = 빈칸 건너뛰기
keys-pick = 패 고르기
keys-twin = 다음 같은 패
keys-zoom = 큰 판 확대·축소
keys-paste = 판 붙여 넣기
keys-space = 스페이스
keys-action-hint = 힌트
keys-action-reshuffle = 섞기
keys-action-undo = 무르기
keys-action-redo = 다시
keys-action-pause = 일시 정지
keys-action-mirror = 대전: 거울
keys-action-fog = 대전: 안개
keys-action-pairs = 대전: 두 쌍
keys-action-another = 바로 새 판
keys-action-new-game = 판 고르기
keys-action-open = 파일 열기
keys-action-copy = 코드 복사
keys-action-mute = 음소거
keys-action-full-screen = 전체 화면
keys-action-help = 이 페이지

## The Run

run-about = 열세 판. 갈수록 커지고 움직이는 방식도 판마다 다릅니다.
run-rule-bar = 막대는 줄어들고, 맞출 때마다 조금 찹니다.
run-rule-lives = 시간이 다 되면 목숨이 하나 줄어듭니다.
run-rule-reward = 한 판을 깰 때마다 선물 셋 중 하나를 고릅니다.
run-rule-firecracker = 콤보가 길면 폭죽을 얻어 몇 쌍을 한꺼번에 없앱니다.
run-pace = 속도
run-without-gifts = 예전 규칙
run-easy = 시간이 넉넉하고 목숨도 많습니다.
run-normal = 손을 멈추지 않으면 멀리 갑니다.
run-hard = 끝까지 가는 사람은 드뭅니다.
run-stage = 스테이지
run-stage-of = 스테이지 { $n }
run-lives = 목숨
run-one-life = 목숨 −1
run-cleared = 스테이지 { $n } 클리어!
run-life-earned = 목숨 +1
run-hint-earned = 힌트 +1
run-next = 다음: { $name }
run-take = 선물 하나 고르기
run-gifts = 받은 선물: { $names }
run-bang = 펑!
run-charged = 폭죽을 얻었어요! 언제든 터뜨리세요 (B).
run-charge = { $n }콤보면 폭죽을 얻습니다.
run-go = 스테이지 { $n } 시작
run-won = 도전을 완주했습니다!
run-another = 새 도전
run-restart = 스테이지 1부터
run-furthest = 최고 스테이지
run-empty-bar = 시간이 다 되어 목숨 하나를 잃고 다시 섞었습니다.
run-no-move = 맞출 짝이 없어 목숨 하나를 잃고 다시 섞었습니다.
run-reshuffle = 목숨 하나로 다시 섞었습니다.
run-urgent = 시간이 얼마 없습니다!
run-hopeless = 이 판은 결국 막힙니다. 계속하거나 지금 섞으세요.
run-no-hint = 힌트가 다 떨어졌습니다.
run-last-life = 섞으면 마지막 목숨을 잃습니다.
gift-life = 목숨
gift-life-note = 목숨이 하나 늘어납니다.
gift-hints = 힌트
gift-hints-note = 힌트가 4번 늘어납니다.
gift-longer-bar = 시간 연장
gift-longer-bar-note = 앞으로 시간이 12% 늘어납니다.
gift-refill = 회복 강화
gift-refill-note = 한 쌍마다 0.5초를 더 돌려받습니다.
gift-wider-combo = 쉬운 콤보
gift-wider-combo-note = 콤보가 0.6초 더 이어집니다.
gift-wager = 승부수
gift-wager-note = 한 쌍에 6점 더, 시간은 12% 덜.
gift-thrift = 시간은 금
gift-thrift-note = 남은 1초마다 2점 더.
gift-short-fuse = 빠른 불꽃
gift-short-fuse-note = 폭죽을 한 쌍 일찍 얻습니다.
gift-big-bang = 큰 폭죽
gift-big-bang-note = 폭죽이 두 쌍을 더 없앱니다.

## Relaxed

relaxed-cleared = 비운 판
relaxed-count = 지금까지 { $n }판
relaxed-kept = 그림 { $total }장 가운데 { $n }장을 모았어요.
relaxed-next = 다음 판
relaxed-change = 다시 고르기…

## Special tiles

marks-title = 특수 패
marks-with = 특수 패: { $rule }
marks-all = 모든 특수 패
mark-ice = 얼음
mark-ice-rule = 얼음은 옆의 패를 맞추면 녹습니다.
mark-ice-gone = 얼음이 녹았습니다.
mark-crate = 상자
mark-crate-rule = 상자는 옆의 패를 맞출 때까지 길을 막습니다.
mark-crate-gone = 상자가 부서졌습니다.
mark-lock = 자물쇠
mark-lock-rule = 열쇠를 모두 맞추면 자물쇠가 열립니다.
mark-lock-gone = 자물쇠가 열렸습니다.
mark-key = 열쇠
mark-key-rule = 열쇠가 있는 패도 다른 패처럼 맞춥니다.
mark-key-gone = 열쇠를 얻었습니다.
mark-face-down = 뒤집힘
mark-face-down-rule = 뒤집힌 패는 고르면 보입니다. 옆을 맞추면 앞면이 됩니다.
mark-face-down-gone = 패가 앞면이 되었습니다.
mark-gold = 황금
mark-gold-rule = 황금 패를 모두 맞추면 이깁니다. 나머지는 남아도 됩니다.
mark-gold-gone = 황금을 얻었습니다.
mark-fuse = 폭탄
mark-fuse-rule = 폭탄은 표시된 수 안에 맞춰야 합니다.
mark-fuse-gone = 폭탄을 해체했습니다.
mark-fuse-of = 폭탄, { $n }수 남음

## The shelf

shelf-title = 모음집
shelf-badges = 배지
shelf-earlier = 이전 쪽
shelf-later = 다음 쪽
shelf-spring = 봄과 여름의 절기
shelf-autumn = 가을과 겨울의 절기
shelf-zodiac = 열두 띠
shelf-flowers = 열두 달의 꽃
shelf-earned = 달성.
shelf-not-yet = 아직.
shelf-new = 새 배지: { $names }
prize-tiles = ‘{ $name }’ 패
prize-scenery = ‘{ $name }’ 배경과 음악
prize-opened = 이제 설정에서 고를 수 있어요.
prize-next = 별 { $n }개를 더 모으면 { $name }
prize-use = 쓰기
prize-in-use = 사용 중
shelf-medals = 오늘의 판 메달
shelf-medals-note = 한 달에 열 판이면 동, 스무 판이면 은, 모두 하면 금입니다. 지난 날도 칩니다.
medal-bronze = 동
medal-silver = 은
medal-gold = 금
feat-first-win = 첫걸음
feat-first-win-note = 한 판 이기기
feat-regular = 단골
feat-regular-note = 50판 이기기
feat-veteran = 베테랑
feat-veteran-note = 500판 이기기
feat-unaided = 내 눈으로
feat-unaided-note = 도움 없이 10판 이기기
feat-self-reliant = 홀로서기
feat-self-reliant-note = 도움 없이 100판 이기기
feat-unbeaten = 무패
feat-unbeaten-note = 10연승 하기
feat-quick = 빠른 손
feat-quick-note = 클래식 표준 판을 2:00 안에 비우기
feat-lightning = 번개
feat-lightning-note = 클래식 표준 판을 1:15 안에 비우기
feat-large = 넓은 세상
feat-large-note = 패가 144개 이상인 판 비우기
feat-giant = 우공이산
feat-giant-note = 아주 큰 판 비우기
feat-hard = 험한 길
feat-hard-note = 어려운 판 10번 이기기
feat-every-shift = 사방팔방
feat-every-shift-note = 13가지 움직임 모두에서 이기기
feat-collector = 수집가
feat-collector-note = 서로 다른 모양 20개 비우기
feat-every-mark = 재주 주머니
feat-every-mark-note = 여섯 가지 특수 패로 각각 이기기
feat-beat-the-clock = 시간을 이기다
feat-beat-the-clock-note = 타임 어택 판 비우기
feat-thinker = 생각하는 사람
feat-thinker-note = 새 퍼즐 10개를 힌트 없이 풀기
feat-first-chapter = 길 위에서
feat-first-chapter-note = ‘산과 강’ 10단계 깨기
feat-journeys-end = 달까지
feat-journeys-end-note = ‘산과 강’ 끝내기
feat-journey-stars = 별이 가득
feat-journey-stars-note = ‘산과 강’의 별 모두 모으기
feat-thaw = 해빙
feat-thaw-note = ‘신비 여행’ 10단계 깨기
feat-wonders-end = 집으로
feat-wonders-end-note = ‘신비 여행’ 끝내기
feat-wonder-stars = 신비 중의 신비
feat-wonder-stars-note = ‘신비 여행’의 별 모두 모으기
feat-week = 꼬박 일주일
feat-week-note = 오늘의 판을 7일 연속 이기기
feat-hundred-days = 백일
feat-hundred-days-note = 오늘의 판 100번 이기기
feat-halfway = 반환점
feat-halfway-note = 도전에서 스테이지 7 도달하기
feat-run-won = 열세 판 완주
feat-run-won-note = 도전 완주하기
feat-hard-run-won = 강철 심장
feat-hard-run-won-note = 어려움으로 도전 완주하기
feat-unhurried = 유유자적
feat-unhurried-note = ‘느긋하게’ 25판 비우기
feat-master-beaten = 고수 격파
feat-master-beaten-note = 고수 컴퓨터 이기기
feat-good-company = 좋은 벗
feat-good-company-note = 친구와 대전하기

## The workshop

workshop-title = 공방
workshop-boards = 내 판
workshop-boards-note = 여기에 판을 붙여 넣거나 파일을 끌어다 놓아도 됩니다. 내 판은 모든 설정의 ‘모양’에 나옵니다.
workshop-boards-note-touch = 내 판은 모든 설정의 ‘모양’에 나옵니다.
workshop-pictures = 사진
workshop-pictures-note = 내 사진으로 해 보세요. 고르거나 창에 끌어다 놓으면 됩니다. 작은 사본을 보관하므로 원본은 옮겨도 됩니다.
workshop-pictures-note-touch = 내 사진으로 해 보세요. 작은 사본만 여기에 보관하고 어디로도 보내지 않습니다.
workshop-lists = 단어 짝
workshop-lists-note = 단어와 뜻을 잇습니다. 여기에 목록을 붙여 넣거나 CSV, 텍스트, Excel, Anki 파일을 여세요.
workshop-lists-note-touch = 단어와 뜻을 잇습니다. CSV, 텍스트, Excel, Anki 파일을 열 수 있습니다.
workshop-deleted = 삭제됨
workshop-deleted-note = 삭제한 것은 완전히 삭제할 때까지 여기에 남습니다.
deleted-picture = 이 앨범의 사진 한 장
deleted-album = 앨범 ({ $n }장)
deleted-draft = 초안
workshop-name = 이름
workshop-untitled = 이름 없음
workshop-sample = 예시
workshop-edit = 편집
workshop-keep = 보관
workshop-draft = 초안 이어 하기
workshop-delete = ‘{ $name }’ 삭제
workshop-moved = ‘{ $name }’ 항목을 ‘삭제됨’으로 옮겼습니다. 되살릴 수 있습니다.
workshop-delete-for-good = 완전히 삭제
workshop-delete-note = 이 컴퓨터의 모든 사람에게서 사라지며 되돌릴 수 없습니다. 기록은 남습니다.
workshop-discard = 초안을 버릴까요?
workshop-discard-yes = 버리기
workshop-discard-note = 만들다가 보관하지 않은 것이 있습니다. ‘삭제됨’으로 옮겨집니다.
workshop-incomplete = 읽을 수 없거나 새 버전에서 만든 것이 있습니다. 파일은 그대로 둡니다.
either-title = 모양인가요, 판인가요?
either-note = 패가 놓일 자리만 나타낸 것일 수도, 그림까지 정한 것일 수도 있습니다.
either-outline = 그림 채우기
either-board = 그대로 하기
editor-title = 편집기
editor-new = 판 그리기
editor-how = 클릭하거나 끌어서 그립니다. 키: 화살표, 스페이스, Shift+화살표.
editor-how-touch = 누르거나 끌어서 그립니다.
editor-tool = 붓: { $name }
editor-tile = 패
editor-gap = 빈칸
editor-wall = 벽
editor-mirror = 대칭
editor-mirror-none = 끔
editor-mirror-across = 좌우
editor-mirror-down = 상하
editor-mirror-both = 둘 다
editor-faces = 그림
editor-dealt = 자동으로
editor-placed = 직접 놓기
editor-face = 그림: { $name }
editor-fuse = 폭탄의 수
editor-try = 해 보기
editor-back = 편집기로 돌아가기
editor-trial = 시험해 보기는 기록에 남지 않고, 하던 게임도 그대로입니다.
editor-trial-label = 시험 · 기록되지 않음
editor-copy = 텍스트로 복사
editor-export = 파일로 저장…
editor-tiles-dealt = 패 { $n }개, 자동
editor-tiles-placed = 패 { $n }개, 직접
album-add = 사진 추가…
album-add-folder = 폴더 추가…
album-count = { $n }장
album-picture = 사진 { $n }
album-use = 이 사진을 게임에 쓰기
album-in-use = 내 사진
album-none = 쓰지 않음
album-note = 새 1인 게임에 쓰이고 모자란 만큼은 패 세트로 채웁니다. 그 게임은 순위표에 오르지 않습니다.
album-no-table = 내 사진으로 했으므로 순위표에 오르지 않습니다.
album-crop = 네모를 끌거나 화살표 키를 쓰세요.
album-crop-touch = 네모를 끌어 보세요.
album-zoom = 확대
album-remove = 빼기
album-importing = 사진 추가 중
album-progress = { $total }장 중 { $n }장째
words-new = 목록 입력·붙여 넣기
words-how = 한 줄에 한 쌍씩 입력하세요. Tab이나 Enter로 다음 칸으로 갑니다. 셀이나 여러 줄을 붙여 넣어도 됩니다.
words-how-touch = 한 줄에 한 쌍씩 입력하거나 여러 줄을 붙여 넣으세요.
words-check = 짝이 이상하면 읽는 방식을 바꾸세요.
words-encoding = 인코딩
words-separator = 구분 기호
words-sheet = 시트
separator-tab = 탭
separator-comma = 쉼표
separator-semicolon = 쌍반점
separator-bar = 세로줄 (Markdown)
separator-colon = 쌍점
separator-space = 공백
separator-typed = 직접 친 줄 (a = b 등)
encoding-simplified = 중국어 간체
encoding-traditional = 중국어 번체
encoding-japanese = 일본어
encoding-korean = 한국어
encoding-western = 서유럽
encoding-vietnamese = 베트남어
words-heading = 첫 줄은 머리글
words-parts = 부분 (목록 하나에 { $n }쌍까지)
words-part-kept = { $n }번째 부분을 보관했습니다. 다음 부분입니다.
words-remove = { $n }행 지우기
words-row-half = { $row }행에 한쪽 면만 있습니다.
words-row-long = { $row }행에 { $n }자가 넘는 면이 있습니다.
words-too-many = 붙여 넣지 않았습니다. 목록 하나에는 { $n }쌍까지 들어갑니다.
words-too-wide = 목록은 두 열이라 그 밖의 셀은 붙여 넣지 않았습니다.
words-matched = 맞춘 짝
records-importing = 판, 앨범, 목록을 가져오는 중
words-front = 앞면
words-back = 뒷면
words-swap = 앞뒤 바꾸기
words-preview = 읽은 짝
words-count = { $n }쌍
words-more = 외 { $n }쌍.
words-per-board = 한 판의 짝 수
words-shuffled = 무작위 순서
words-clock = 시계 표시
words-export = 수업용으로 저장…
words-known = 익힘
words-status = { $name } · { $n }번째 판 · 밝은 패와 어두운 패를 이으세요
words-wrong = 그 둘은 짝이 아닙니다.
words-progress = { $total }쌍 중 { $n }쌍 익힘
words-flawless = 하나도 틀리지 않았습니다.
words-coming-back = 다시 나옵니다:
words-done = 목록 끝!
words-to-practise = 더 연습할 것:
words-practise = 이것 연습하기

## Review

review-title = 복기
review-graph = 짝마다 걸린 시간
review-best = 다른 판 중 최고 { $time }
review-seconds = { $seconds }초
review-pair = { $total }쌍 중 { $n }번째
review-number = { $n }번째
review-options = 맞출 수 있는 짝 보기 ({ $n })
review-open-of = 맞출 수 있는 짝 { $n } / { $total }
review-open-pair = 이 짝을 맞출 수 있었습니다
review-earlier = 이전 짝
review-later = 다음 짝
review-played = 맞춘 짝
review-played-easiest = 맞춘 짝(가장 찾기 쉬움)
review-easiest = 가장 찾기 쉬운 짝
review-keeper = 이 짝이면 풀 수 있었습니다
review-longest = 오래 찾은 짝
review-working = 국면을 살피는 중…
review-sound = 모든 수 뒤에도 판은 풀 수 있었습니다.
review-lost-at-once = 첫 짝 뒤에 이미 풀 수 없었습니다. 그 전에 풀 수 있었는지는 알 수 없습니다.
review-lost-somewhere = 도중에 풀 수 없게 되었습니다. 어느 수인지는 알 수 없습니다.
review-open = 패착으로 증명된 수는 없습니다. 알 수 없는 국면도 있습니다.
review-turn = { $n }번째 짝이 패착입니다
review-cause-burnt-out = 폭탄이 터져 버렸습니다.
review-cause-no-move = 이을 수 있는 짝이 남지 않았습니다.
review-cause-wrong-twins = 이 두 패는 다른 짝이 필요했습니다. 그 뒤로는 어떻게 해도 막힙니다.
review-cause-slid = 패가 움직인 뒤로는 어떻게 해도 막힙니다.
review-cause-marks = 남은 특수 패로는 어떻게 해도 실패합니다.
review-try = 여기서 다시
review-empty = 이 게임에서는 맞춘 짝이 없습니다.
habits-title = 눈썰미 훈련
habits-about = 최근 시간 기록 게임으로 짝의 종류별 찾는 속도를 봅니다.
habits-wanting = 시간 기록 게임을 { $n }판 더 끝내면 어떤 짝에 느린지 알 수 있습니다.
habits-two-turns = 두 번 꺾임
habits-round-the-edge = 바깥으로 돌기
habits-far-apart = 멀리 떨어짐
habits-few = 아직 너무 적어 알 수 없습니다.
habits-slow = 다른 짝보다 { $percent }% 더 걸립니다.
habits-fine = 느리지 않습니다.
drill-start = 1분 연습
drill-found = { $n }쌍 찾음
drill-over = 1분이 지났습니다. 힌트로 찾은 짝은 세지 않습니다.
drill-again = 한 번 더

## Sharing

challenge-send = 친구에게 도전장
challenge-reply = 내 기록으로 답장
challenge-copied = 복사했습니다. 채팅에 붙여 넣으면 친구가 게임에 붙여 넣습니다.
challenge-reply-copied = 복사했어요. 채팅에 붙여 넣으면 친구도 승부를 볼 수 있어요.
challenge-beat = { $name } 님보다 { $seconds }초 빨랐습니다.
challenge-beaten = { $name } 님이 { $seconds }초 빨랐습니다.
challenge-title = { $name }의 도전장
challenge-friend = 친구
challenge-you = 나
challenge-to-beat = 깨야 할 기록
challenge-how = 같은 판으로 겨룹니다. 시작을 눌러야 시간이 갑니다.
challenge-winner = { $name } 승리, { $seconds }초 차
challenge-play = 이 판 하기
share-title = 공유
share-reply = 답장
share-name = 내 이름 (친구에게 보입니다)
card-save = 그림 저장…
card-copy = 그림 복사
card-scan = 스캔해서 같은 판 하기
link-scan = 휴대폰 카메라로 스캔하면 바로 할 수 있습니다. 설치할 것은 없습니다.
link-no-code = 너무 길어 QR 코드에 담을 수 없습니다. 링크나 파일로 보내세요.
link-no-link = 너무 길어 QR 코드나 링크에 담을 수 없습니다. 파일로 보내세요.
link-copy = 링크 복사
link-send = 링크 보내기
link-copied = 복사했습니다. 채팅에 붙여 넣으세요. 휴대폰이나 컴퓨터에서 열립니다.
browser-elsewhere = 게임이 다른 탭에 열려 있습니다.
browser-failed = 게임이 멈췄습니다. 저장된 내용은 그대로 있습니다.
browser-go-on = 여기서 계속하기
browser-full = 브라우저 저장 공간이 가득 찼습니다. 계속하세요. 공간이 생기면 저장합니다.
browser-failing = 지금은 브라우저가 저장하지 못합니다. 계속하세요. 계속 다시 시도합니다.
browser-forbidden = 이 브라우저에는 저장할 수 없습니다. 내보내지 않으면 페이지를 닫을 때 기록이 사라집니다.
browser-keep = 기록 지키기
browser-keep-why = 기록은 이 브라우저에만 있습니다. 브라우저가 지울 수 있고, Safari는 7일 동안 열지 않으면 지웁니다.
browser-install = 홈 화면에 추가
browser-install-how = 브라우저 메뉴에서 ‘홈 화면에 추가’나 ‘설치’를 고르세요. 채팅 앱 안이라면 먼저 ‘브라우저로 열기’를 고르세요.
browser-install-apple = Safari의 공유 버튼을 누르고 ‘홈 화면에 추가’를 고르세요. 그쪽에는 기록이 없으니 여기서 내보낸 뒤 그쪽에서 가져오세요.
browser-export = 사본 남기기
browser-export-how = 내보내면 모든 것이 파일 하나에 담깁니다. 여기서도, 다른 휴대폰이나 컴퓨터판에서도 가져올 수 있습니다.
card-copied = 그림을 복사했습니다.
card-not-copied = 클립보드에 그림을 넣을 수 없습니다. 대신 저장하세요.

## Two at one screen

duo-race = 겨루기
duo-together = 함께
duo-controls = 조작
duo-controls-mouse = 키와 마우스
duo-controls-keys = 키
duo-controls-touch = 터치
duo-head-start = 플레이어 { $n }의 덤
duo-player = 플레이어 { $n }
duo-keys-left = W A S D와 스페이스
duo-keys-right = 화살표와 Enter
duo-keys-all = 화살표와 스페이스
duo-item-left = 아이템: Q
duo-item-right = 아이템: Backspace
duo-unproven = 풀리지 않을 수도 있습니다. 무료로 섞을 수 있습니다.
duo-by-mouse = 마우스
duo-by-touch = 터치
duo-cleared = 함께 클리어!
