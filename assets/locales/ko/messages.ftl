### What the backend and llk tell a player: mistakes, trouble and news.

## Board files

file-too-large = 판 파일의 한도인 1 MiB보다 큽니다.
file-no-grid = 패의 행이 없습니다.
file-spreadsheet = 텍스트가 아니라 스프레드시트나 압축 파일입니다. CSV로 저장하거나 셀을 복사해 여기에 붙여 넣으세요.
file-unclosed = 배열이 닫히지 않아 끝이 잘린 것 같습니다. 마지막 괄호까지 다시 복사하세요.
file-cell = ‘{ $text }’은(는) 칸이 아닙니다. 종류는 1~42, 빈칸은 ‘.’, 벽은 ‘#’으로 쓰세요.
file-fuse = ‘{ $text }’은(는) 폭탄이 아닙니다. 7f12처럼 종류, f, 1~999의 수를 쓰세요.
file-no-key = 자물쇠는 있는데 판에 열쇠가 없습니다. 7k처럼 열쇠를 넣으세요.
file-ragged = 이 행은 { $found }칸인데 다른 행은 { $expected }칸입니다.
file-odd-kind = 종류 { $kind }의 개수가 홀수({ $count })라 한 패는 짝이 없습니다.
file-kinds = 그림이 { $count }종류입니다. 한 판에는 42종류까지입니다.
file-outline = 그림이 없는 모양입니다. 먼저 ‘llk deal --shape’로 채우세요.
file-stacked = 패를 쌓는 다른 게임의 배치입니다. Lianliankan은 한 층에서만 합니다.
file-shift = ‘{ $name }’은(는) 움직임이 아닙니다. 다음에서 고르세요: { $all }.
file-paths = ‘paths’는 ‘{ $name }’이(가) 아니라 ‘outside’나 ‘inside’입니다.
file-key = ‘{ $key }’은(는) 설정이 아닙니다. ‘shift: …’나 ‘paths: …’를 한 줄에 하나씩 쓰세요.
file-conflict = ‘{ $key }’이(가) 서로 다른 값으로 두 번 설정되었습니다.
file-line = { $line }번째 줄: { $cause }

## Board codes

code-character = 판 코드에는 { $character } 문자가 들어가지 않습니다.
code-length = 판 코드는 영문과 숫자 12~21자인데 이것은 { $n }자입니다.
code-mistyped = 판 코드에 오타가 있습니다. 검사 문자가 맞지 않습니다.
code-newer = 새 버전의 판 코드입니다. 업데이트하면 할 수 있습니다.
code-several = 판 코드가 여러 개 있습니다. 할 것 하나만 붙여 넣으세요.
code-none = 판도 판 코드도 없습니다. 코드는 1000-009K-PZ4D처럼 생겼습니다.

## Setting a game up

recipe-rows = 판의 행은 2~40이며 { $n }은(는) 안 됩니다.
recipe-cols = 판의 열은 2~60이며 { $n }은(는) 안 됩니다.
recipe-kinds = 패의 종류는 1~42이며 { $n }은(는) 안 됩니다.
recipe-shape-size = 모양이 있는 판의 행과 열은 그 모양을 따릅니다.
recipe-too-many-kinds = 이 판은 { $pairs }쌍이라 { $kinds }종류가 들어가지 않습니다. { $pairs }종류 이하로 하거나 판을 키우세요.
setup-limit = 제한 시간은 5초에서 99분까지입니다.
setup-level = 그런 단계는 없습니다.
setup-marks = 특수 패는 클래식, 퍼즐, 느긋하게에서 씁니다.
setup-unfillable = 이 모양을 풀 수 있게 채울 방법을 찾지 못했습니다. 벽을 줄이세요.
setup-too-much-ice = 이 모양을 풀 수 있게 채울 방법을 찾지 못했습니다. 얼음을 줄이세요.
setup-too-many-crates = 이 모양을 풀 수 있게 채울 방법을 찾지 못했습니다. 상자를 줄이세요.
setup-too-many-locks = 이 모양을 풀 수 있게 채울 방법을 찾지 못했습니다. 자물쇠를 줄이세요.
setup-too-many-fuses = 이 모양을 풀 수 있게 채울 방법을 찾지 못했습니다. 폭탄을 줄이세요.
setup-too-many-marks = 이 모양을 풀 수 있게 채울 방법을 찾지 못했습니다. 특수 패를 줄이세요.
setup-outline = 내 판은 클래식, 퍼즐, 느긋하게, 대전에서 씁니다.
setup-date = 그런 날짜는 없습니다.
setup-not-open = 이 판은 아직 열리지 않았습니다.
setup-race-board = 대전 판은 20×30처럼 600칸까지입니다.
setup-not-dealt = 손으로 그린 판입니다. 파일을 열어서 하세요.

## Replays

replay-too-long = 이 리플레이는 실제 게임보다 길거나 32 MiB보다 큽니다.
replay-damaged = 이 리플레이는 { $line }번째 줄이 손상되었습니다.
replay-newer = 새 버전의 리플레이입니다. 업데이트하면 볼 수 있습니다.
replay-illegal = 실제 게임의 리플레이가 아닙니다. { $number }번째 동작이 규칙에 어긋납니다.
replay-wrong-board = 실제 게임의 리플레이가 아닙니다. 판이 코드와 다릅니다.
replay-wrong-result = 실제 게임의 리플레이가 아닙니다. 시간이나 점수가 맞지 않습니다.
replay-missing = 이 게임의 리플레이는 여기에 없습니다.
replay-saved = 리플레이를 저장했습니다.

## Rooms

room-address = 이 네트워크의 주소가 아닙니다. 방장 화면에 192.168.1.20처럼 나옵니다.
room-none = 그 주소에 열린 방이 없습니다.
room-no-answer = 그 주소에서 응답이 없습니다. 두 컴퓨터가 같은 네트워크에 있나요? Windows 방장은 공용 네트워크에서도 방화벽에서 게임을 허용해야 합니다.
room-not-permitted = 이 Mac은 그 주소에 닿을 수 없습니다. 시스템 설정 → 개인정보 보호 및 보안 → 로컬 네트워크에서 Lianliankan을 허용하고, 이미 허용했다면 주소를 확인하세요.
room-discovery = 이 컴퓨터에서는 방을 찾을 수 없습니다. 방의 주소를 입력하세요.
room-host-newer = 방장의 버전이 더 새롭습니다. 업데이트한 뒤 들어가세요.
room-host-older = 방장의 버전이 오래되었습니다. 업데이트를 부탁하세요.
room-wrong-code = 방 코드가 틀렸습니다. 방장 화면에 있습니다.
room-too-many-guesses = 코드를 너무 많이 틀렸습니다. 1분 뒤에 다시 하세요.
room-full = 방이 여섯 명으로 가득 찼습니다.
room-racing = 그 방은 대전 중입니다. 끝난 뒤 들어가세요. 참가 중이었다면 몇 초 뒤 다시 하세요.
room-removed = 방장이 방에서 내보냈습니다.
room-replaced = 다른 연결이 내 자리를 넘겨받았습니다.
room-dismissed = 방장이 이 게임이 보낸 내용을 받지 못해 연결을 닫았습니다.
room-not-a-host = 그 주소에서 응답하는 것은 Lianliankan 방이 아닙니다.
room-host-gone = 방장이 나갔습니다.
room-seat-lost = 연결이 너무 오래 끊겨 방이 그대로 진행되었습니다.
room-already-left = 이미 이 대전에서 나갔습니다. 끝난 뒤 다시 들어가세요.
room-cut-off = 방장과 30초 동안 연결되지 않았습니다.
room-cannot-open = 방을 열 수 없습니다: { $error }
room-leave-first = 먼저 대전에서 나가세요.
racer-nameless = 플레이어
# Six names, with spaces between them.
racer-computers = 판다 호랑이 앵무새 원숭이 돌고래 토끼

## Opening, importing and exporting

board-no-tiles = 이 판에는 패가 없습니다.
drop-empty = 파일이 오지 않았습니다. 먼저 폴더에 저장한 뒤 끌어다 놓으세요.
drop-one-at-a-time = 열지 않았습니다. 게임이나 목록은 한 번에 하나만 열 수 있습니다.
import-too-large = 이 게임에서 내보낸 파일이 아니고, 다른 파일의 한도인 64 MiB보다 큽니다.
import-newer = 새 버전에서 만든 것입니다. 업데이트한 뒤 가져오세요.
import-no-records = Lianliankan 기록이 들어 있지 않습니다.
cannot-write = 쓸 수 없습니다: { $cause }.
cannot-read = 읽을 수 없습니다: { $cause }.
about-file = { $name } – { $cause }
io-not-found = 존재하지 않습니다
io-folder = 폴더입니다
io-denied = 권한이 없습니다
io-read-only = 디스크가 읽기 전용입니다
io-full = 디스크가 가득 찼습니다
io-held = 다른 프로그램이 파일을 쓰고 있습니다
io-other-window = 다른 창이 기록을 열고 있습니다
io-other = 시스템 메시지: ‘{ $error }’
export-done = 내보낸 게임: { $games }.
import-done = 새로 가져온 게임: { $added }.
import-partial = 파일이 손상되어 일부만 읽었습니다.
import-whose = { $name }: { $games }.
import-unfinished = 끝내지 않은 게임: { $count }.
import-only-bests = 이 파일에는 최고 기록만 있습니다. 모든 게임을 옮기려면 다른 컴퓨터에서 ‘내보내기’를 쓰세요.
import-bad-replays = 읽지 못한 리플레이: { $count }.
import-bad-games = 읽지 못한 끝내지 않은 게임: { $count }.
import-too-many-players = 플레이어가 가져오기 한도인 1,000명을 넘습니다.
two-sentences = { $first } { $second }

## Stored data

setting-invalid = 올바른 설정이 아닙니다.
player-name-taken = 다른 플레이어가 그 이름을 씁니다.
player-name-former = 삭제된 플레이어의 이름입니다. 되살리거나 다른 이름을 고르세요.
player-unknown = 그런 플레이어는 없습니다.
player-only = 하나뿐인 플레이어를 삭제하려면 먼저 다른 플레이어를 추가하세요.
player-restored = { $name } 님이 모든 게임과 함께 돌아왔습니다.
players-unread = 기록을 다시 읽고 저장할 수 있을 때까지 플레이어를 바꿀 수 없습니다.
cannot-save = 저장할 수 없습니다: { $cause }. 계속하세요. 되는 대로 저장합니다.
saved-again = 모두 다시 저장되었습니다.
game-damaged = 끝내지 않은 게임을 읽지 못해 파일을 따로 두었습니다. 기록에는 영향이 없습니다.
game-unreadable = 끝내지 않은 게임을 지금 읽을 수 없습니다: { $cause }. 그대로 두었다가 읽히는 대로 되돌립니다.
game-newer = 끝내지 않은 게임이 새 버전의 것이라 그대로 둡니다. 업데이트하면 이어 할 수 있습니다.
profile-newer = 기록이 새 버전의 것이라 그대로 두고 새 게임은 따로 저장합니다. 업데이트해 주세요.
profile-damaged = 기록 파일이 손상되어 따로 두었고 살릴 수 있는 것은 모두 되살렸습니다(복구한 게임: { $games }).
profile-missing = 기록 파일이 없어 백업에서 복구했습니다(복구한 게임: { $games }).
copy-games-found = 백업이나 동기화 도구가 기록을 추가했습니다. 받아들인 게임: { $games }.
copy-game-found = 다른 프로그램이 끝내지 않은 게임의 사본을 남겼습니다. 어느 쪽 진행도 잃지 않았습니다.

## The workshop

sketch-no-tiles = 패를 두 개 이상 그리세요.
sketch-no-key = 자물쇠에는 판 어딘가에 열쇠가 필요합니다.
sketch-untwinned = 그림마다 개수가 짝수여야 합니다. 테두리가 있는 패는 그렇지 않습니다.
sketch-spare = 자리 수가 홀수라 하나는 빕니다.
picture-unknown = JPEG, PNG, WebP 사진이 아닙니다.
picture-heic = HEIC는 읽을 수 없습니다. 사진 앱에서 JPEG로 내보내거나 iPhone의 설정 › 카메라 › 포맷에서 ‘높은 호환성’을 고르세요.
picture-too-large = 한도인 { $megapixels }메가픽셀 또는 { $mebibytes } MiB를 넘습니다.
picture-too-heavy = 열려면 메모리가 너무 많이 듭니다. 더 작게, 또는 프로그레시브가 아닌 JPEG로 저장하세요.
picture-damaged = 사진이 손상되었거나 잘렸습니다.
picture-repeated = 앨범에 이미 있는 사진입니다.
pictures-none = 그 폴더에는 JPEG, PNG, WebP 사진이 없습니다.
pictures-added = 추가한 사진: { $n }.
pictures-full = 앨범에는 { $n }장까지 들어갑니다. 빠진 수: { $left }.
album-full = 앨범에는 { $n }장까지 들어갑니다. 먼저 한 장을 빼 주세요.
list-too-large = 목록의 한도를 넘습니다: { $mebibytes } MiB, 스프레드시트는 압축을 풀어 32 MiB입니다.
list-too-long = 목록은 { $n }쌍까지입니다. 여러 개로 나누세요.
list-too-many-rows = { $n }행이 넘습니다. 여러 파일로 나누세요.
list-no-pairs = 짝을 찾지 못했습니다. ‘apple = 사과’처럼 한 줄에 한 쌍씩 쓰거나 두 열을 쓰세요.
list-one-column = 이 목록에는 열이 하나뿐입니다. “apple = 사과”처럼 단어마다 짝이 있어야 합니다.
list-of-pictures = 이 카드들은 한쪽 면이 그림입니다. 단어 목록은 양면이 모두 글자여야 합니다.
list-no-such-sheet = 이 통합 문서에는 그런 시트가 없습니다.
list-not-text = 텍스트로 읽을 수 없습니다. 다른 인코딩을 고르거나 “CSV UTF-8” 또는 .xlsx로 저장하세요.
list-other-spreadsheet = .xlsx 파일이 아니거나 암호가 걸려 있습니다. .xlsx나 CSV로 저장하세요. Anki에서는 노트를 일반 텍스트로 내보내세요.
list-one-side = 한쪽만 있어 뺀 줄: { $lines }.
list-long-side = 한쪽이 { $n }자를 넘어 뺀 줄: { $lines }.
list-one-sheet = “{ $name }” 시트만 읽었습니다.
list-unformatted = 다음 행의 날짜나 수는 스프레드시트에 보이는 대로 옮기지 못했습니다. 확인하세요: { $lines }.
list-heading = { $line }행을 머리글로 보았습니다.
list-titles = 제목이거나 단어가 없어 뺀 행: { $lines }.
list-other-columns = 쓰지 않은 열: { $columns }.
list-numbers = 단어 앞의 번호나 글머리 기호를 뺐습니다.
list-dictionary = 발음 기호와 품사를 뺐습니다.
list-markup = 서식, 소리, 그림, 루비, 빈칸 표시를 뺐습니다.
list-repeated-front = 뒷면 앞에 되풀이된 앞면을 뺐습니다.
list-english = 영어와 중국어
list-pinyin = 한자와 병음
list-times = 구구단
workshop-damaged = 파일이 손상되었거나 잘렸습니다.
workshop-newer = 새 버전에서 만든 것입니다. 업데이트해 주세요.
workshop-missing = 그것은 이제 공방에 없습니다.
workshop-saved = 파일을 저장했습니다.
import-items = 공방에 새로 들어온 것: { $count }.
export-incomplete = 공방의 일부를 읽지 못해 내보내기에서 빠졌습니다.
import-bad-items = 보관하지 못한 판, 앨범, 목록: { $count }.

## Reviews and challenges

review-too-long = 이 게임은 { $n }수를 넘어 복기하기에 너무 깁니다.
challenge-from = Lianliankan: { $name } 님이 { $time }에 깼습니다. 이길 수 있나요? 전체를 게임에 붙여 넣으세요.
challenge-plain = Lianliankan: { $time } 기록을 깰 수 있나요? 게임에 붙여 넣으세요.
challenge-answer = Lianliankan: 보내 준 기록은 { $other }, 내 기록은 { $time }. 메시지 전체를 게임에 붙여 넣으면 누가 이겼는지 나와요.
challenge-link-from = Lianliankan: { $name } 님이 { $time }에 깼습니다. 이길 수 있나요? 링크를 열어 도전하세요.
challenge-link-plain = Lianliankan: { $time } 기록을 깰 수 있나요?
challenge-link-answer = Lianliankan: 보내 준 기록은 { $other }, 내 기록은 { $time }. 결과 보기:
challenge-not-won = 이긴 게임만 도전장이 됩니다.
challenge-no-code = 이 판은 코드가 없어 도전장이 되지 않습니다. 리플레이를 공유하세요.
challenge-none = 이 글에는 도전장이 없습니다.
challenge-garbled = 도전장에 틀리거나 빠진 글자가 있습니다. 메시지 전체를 다시 복사하세요.
challenge-several = 이 글에는 도전장이 여러 개 있습니다. 하나만 붙여 넣으세요.
link-cut = 링크가 잘렸거나 바뀌었거나 이 게임의 링크가 아닙니다. 전체 링크를 다시 보내 달라고 하세요.
link-too-long = 링크에 담긴 내용이 너무 많습니다. 파일로 보내 달라고 하세요.
