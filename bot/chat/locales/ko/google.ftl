## YouTube's steps on the checklist

step-client = 내 구글 앱 만들기
step-sign-in = 유튜브에 로그인하기
step-signed-in = { $account } 계정으로 로그인함
step-sign-in-again = { $account } 로그인 갱신하기
step-watch = 지켜볼 대상 고르기
path-quick = 지금은 간편 방식이에요. { $days }일 뒤에 구글이 로그인을 끊는데, 하루 전에 갱신하시라고 알려 드릴게요.
path-lasting = 지금은 계속 유지되는 방식이에요. 직접 해제할 때까지 로그인이 이어져요.
note-other-channel = ⚠ 지켜보는 영상 중에 로그인한 채널의 영상이 없어서 답글을 올릴 수 없어요. 다시 로그인해서 그 채널을 고르세요. YouTube Studio에서 초대만 받은 계정으로는 안 되고, 채널 소유자가 로그인해야 해요.
connect-guide =
    <b>봇이 대신 답글을 달려면 직접 만든 구글 앱이 있어야 해요.</b> 무료이고, 컴퓨터로 5분쯤 걸려요.
    1. https://console.cloud.google.com/flows/enableapi?apiid=youtube.googleapis.com 페이지에서 프로젝트를 만들라고 하면 만들고, Enable 버튼을 누르세요.
    2. https://console.cloud.google.com/auth/overview 페이지에서 Get started 버튼을 누르세요. 아무 이름과 내 이메일을 넣고 External 항목을 고르세요.
    3. https://console.cloud.google.com/auth/audience 페이지의 Test users 항목에 채널을 소유한 구글 주소를 추가하세요.
    4. https://console.cloud.google.com/auth/clients/create 페이지에서 Desktop app 항목을 고르고 Create 버튼을 누른 뒤 JSON 파일을 내려받으세요.
    5. 그 파일을 여기로 보내거나, 클라이언트 ID와 보안 비밀번호를 붙여 넣으세요. 메시지는 삭제할게요.
    이건 7일마다 다시 로그인하는 간편 방식이에요. 나중에 계속 유지되게 바꿀 수 있어요.
connect-sign-in =
    1. "로그인"을 누르고, 내 채널을 고른 뒤 접근을 허용하세요. 확인되지 않은 앱이라는 경고가 뜨지만 직접 만든 앱이니 계속하세요.
    2. 마지막에 열리지 않는 페이지가 나와도 정상이에요. 그 페이지의 주소나, 주소 안의 code 값만 여기에 붙여 넣으세요. 메시지는 삭제할게요.
    <b>아이폰에서는</b> 텔레그램 내장 브라우저가 그 주소를 보여 주지 않을 수 있어요. 아래 링크를 눌러 복사한 뒤 Safari나 컴퓨터에서 여세요.
signed-in-page = 로그인했어요. 이 페이지를 닫고 텔레그램으로 돌아가세요.
connected = { $account } 계정으로 연결했어요. 이제 승인한 답글을 이 채널의 영상에 올려요.
renew-soon = <b>오늘 유튜브 로그인을 갱신해야 해요.</b> 만료되더라도 승인한 답글은 다시 로그인할 때까지 기다리고, 사라지는 건 없어요.
watch-guide = 버튼을 누르면 내 채널의 모든 영상을 지켜봐요. 영상이나 재생목록 링크를 붙여 넣어도 돼요.
not-my-channel =
    구글은 방금 고른 계정의 채널을 알려 줬어요. 내 채널이 브랜드 계정이라면 다시 로그인해서 목록에서 채널 이름을 고르세요.
    목록에 없다면 YouTube Studio의 권한 메뉴로 초대받은 계정일 거예요. 이런 계정은 채널을 대신해 로그인할 수 없어요. 소유자의 주소를 Test users 항목에 추가하고 소유자가 직접 로그인하게 해 주세요. 아니면 채널 링크를 붙여 넣으세요. 답글을 복사해 쓸 수 있게 드릴게요.
lasting-guide =
    <b>로그인을 계속 유지하기.</b> 앱을 게시하면 구글이 로그인을 끊지 않아요. 게시하려면 홈페이지와 개인정보 처리방침이 필요한데, 둘 다 써 두었어요.
    1. "페이지 받기"를 누르고 읽어 보세요. 운영자님 이름으로 나가는 글이에요.
    2. 두 파일을 내 웹사이트에 올리세요. 웹사이트가 없으면 https://github.com 에 무료로 가입하고, NAME.github.io(NAME은 내 사용자 이름)라는 공개 저장소를 만들어 올리세요.
    3. https://console.cloud.google.com/auth/branding 페이지에 https://NAME.github.io 와 https://NAME.github.io/privacy.html 같은 두 주소를 넣고, Authorized domains 항목에 NAME.github.io 도메인을 추가하세요. 로고를 넣으면 심사를 받아야 하니 넣지 마세요.
    4. https://console.cloud.google.com/auth/audience 페이지에서 Publish app 버튼을 누르세요. 혼자 쓰는 앱은 인증받지 않아도 돼요.
    5. 예전 로그인은 그대로 만료되니 "다시 로그인"을 누르세요. 경고가 뜨면 Advanced 버튼을 누르고 계속하세요. 새 로그인이 계속 유지되는지 알려 드릴게요.
pages-home = 홈페이지예요.
pages-privacy = 개인정보 처리방침이에요. 페이스북과 인스타그램의 데이터 삭제 안내 페이지로도 쓸 수 있어요.
disconnected = 로그아웃하고 접근 권한도 해제했어요. 이제 "사용"을 누르면 복사할 글을 드려요.
disconnected-no-key = 이제 유튜브를 읽을 수 없어서, 유튜브 약관에 따라 저장된 댓글을 5일 뒤에 지워요. 답변은 남아요. 그 전에 /connect 또는 /key 명령으로 다시 연결하면 댓글도 남아요.
key-guide =
    <b>유튜브 키가 있으면 로그인 없이 공개 댓글을 읽을 수 있어요.</b> 답글은 직접 복사해 올려야 해요. 로그인과 함께 쓰면 답글이 시청자에게 보이는지도 확인해 드려요.
    1. https://console.cloud.google.com/flows/enableapi?apiid=youtube.googleapis.com 페이지에서 프로젝트를 만들라고 하면 만들고, Enable 버튼을 누르세요.
    2. https://console.cloud.google.com/apis/credentials 페이지에서 Create credentials, API key 순서로 누르세요.
    3. 키를 여기에 붙여 넣으세요. 키를 확인하고 메시지는 삭제할게요.
key-works = 키가 잘 작동해요.
button-sign-in = 로그인
button-sign-in-again = 다시 로그인
button-other-client = 다른 클라이언트 사용
button-refused = 구글이 거부해요
button-lasting = 로그인 계속 유지하기
button-pages = 페이지 받기
button-key-instead = 키로 읽기만 하기
button-watch-own = { $account } 지켜보기
button-not-mine = 내 채널이 아니에요

## Why a sign-in fails

refusals-title = <b>구글 화면에 나온 문구를 찾아보세요.</b>
error-sign-in-denied = <b>액세스 차단됨 또는 access_denied:</b> 직접 취소한 게 아니라면 그 계정이 아직 테스트 사용자가 아니에요. https://console.cloud.google.com/auth/audience 페이지의 Test users 항목에 주소를 추가하고 같은 링크를 다시 여세요.
error-sign-in-internal = <b>org_internal:</b> 앱이 한 조직 안에서만 쓰도록 되어 있어요. https://console.cloud.google.com/auth/audience 페이지에서 Make external 버튼을 누르고 나를 테스트 사용자로 추가하세요.
error-sign-in-admin = <b>admin_policy_enforced:</b> 직장이나 학교 계정의 관리자가 이런 앱을 막아 두었어요. 관리자에게 허용을 요청하세요.
error-sign-in-browser = <b>disallowed_useragent:</b> 앱 내장 브라우저에서는 구글에 로그인할 수 없어요. 링크를 복사해 Safari나 Chrome에서 여세요.
error-sign-in-web-client = <b>redirect_uri_mismatch:</b> 웹 애플리케이션용 클라이언트예요. https://console.cloud.google.com/auth/clients/create 페이지에서 Desktop app 유형으로 만들고 그 파일을 보내 주세요.
error-sign-in-bad-client = <b>invalid_client 또는 deleted_client:</b> 클라이언트가 삭제됐거나 ID 또는 보안 비밀번호가 틀렸어요. https://console.cloud.google.com/auth/clients/create 페이지에서 Desktop app 클라이언트를 새로 만들고 그 파일을 보내 주세요.
error-sign-in-no-channel = <b>채널이 없거나 내 채널이 아닐 때:</b> 다시 로그인해서 목록에서 채널 이름을 고르세요. YouTube Studio의 권한 메뉴로 초대받은 계정은 채널을 대신해 로그인할 수 없고, 소유자나 브랜드 계정 관리자만 할 수 있어요.
error-sign-in-scope = 로그인은 됐지만 유튜브 접근 권한에 체크하지 않았어요. 같은 링크를 다시 열고 체크해 주세요.
error-sign-in-code = 구글이 이 코드를 받지 않아요. 코드는 몇 분 안에 한 번만 쓸 수 있고 끝까지 복사해야 해요. 같은 링크를 다시 여세요.
error-sign-in-api-off = 클라이언트의 프로젝트에 YouTube Data API가 켜져 있지 않아요. https://console.cloud.google.com/apis/library/youtube.googleapis.com 페이지에서 켠 뒤 같은 링크를 다시 여세요.
error-sign-in-client = 클라이언트 ID(끝부분이 .apps.googleusercontent.com)와 클라이언트 보안 비밀번호(앞부분이 GOCSPX-)가 모두 필요해요. 내려받은 JSON 파일을 보내거나 둘을 붙여 넣으세요.
error-sign-in-secret-next = 클라이언트 ID를 받았어요. 이제 보안 비밀번호(앞부분이 GOCSPX-)를 붙여 넣으세요.
error-sign-in-id-next = 보안 비밀번호를 받았어요. 이제 클라이언트 ID(끝부분이 .apps.googleusercontent.com)를 붙여 넣으세요.
error-sign-in-address = 가장 최근 로그인 링크에서 나온 주소가 아니에요. /connect 명령을 보내 로그인한 뒤, 열리지 않는 페이지의 주소 전체를 붙여 넣으세요.
error-sign-in-done = 이미 로그인되어 있어서 보내지 않으셔도 돼요. 현재 상태는 /connect 명령으로 볼 수 있어요.
error-sign-in-refused = 구글이 접근을 허용하지 않았어요. /connect 명령으로 다시 시도하고, 유튜브 접근 권한을 물으면 허용해 주세요.
error-sign-in-other-channel = { $account } 계정으로 로그인했지만 지켜보는 영상 중에 이 채널의 영상이 없어서 답글을 올릴 수 없어요. /connect 명령을 보내고 채널 소유자 계정으로 로그인하세요.
error-youtube-no-key = 아직 유튜브를 읽을 수 없어요. 봇에 /connect 명령을 보내 로그인하거나, /key 명령으로 키를 등록하세요.
error-youtube-sign-in = 유튜브에 로그인하지 않았거나 로그인이 만료됐어요. /connect 명령을 보내세요. 승인한 답글은 그때까지 대기해요. 7일마다 이런다면 그 화면에서 "로그인 계속 유지하기"를 누르세요.
error-youtube-forbidden = 유튜브가 접근을 거부했어요. 회원 전용 영상은 그 채널이 /connect 명령으로 로그인해야 읽을 수 있어요. /unwatch 명령을 보내면 더 시도하지 않아요.
