## Connecting

facebook-guide =
    <b>페이스북 페이지를 연결하려면 내 Meta 앱이 필요해요.</b> 무료이고 검수도 필요 없어요. 컴퓨터에서 하세요.
    1. https://developers.facebook.com/apps 에서 이용 사례 "Manage everything on your Page"로 앱을 만들고 다음 권한을 추가하세요: { $permissions }
    2. 앱 기본 설정에 개인정보처리방침 주소와 데이터 삭제 안내 주소를 넣고 Publish를 누르세요. 누르기 전에는 시청자에게 답글이 보이지 않아요.
    3. https://developers.facebook.com/tools/explorer 에서 앱과 같은 권한을 고르고 Generate Access Token을 누른 뒤 내 페이지를 체크하세요.
    4. 그 토큰을 https://developers.facebook.com/tools/debug/accesstoken 에 붙여 넣고 Extend Access Token을 누르세요.
    5. 연장된 토큰을 여기에 붙여 넣으세요. 확인한 뒤 페이지 토큰만 보관하고 메시지는 지울게요.
instagram-guide =
    <b>인스타그램을 연결하려면 공개된 비즈니스 또는 크리에이터 계정과 내 Meta 앱이 필요해요.</b> 무료이고 검수도 필요 없어요. 컴퓨터에서 하세요.
    1. https://developers.facebook.com/apps 에서 이용 사례 "Manage messaging and content on Instagram"으로 앱을 만들고 instagram_business_basic, instagram_business_manage_comments 권한을 추가하세요.
    2. App roles에서 내 계정을 Instagram tester로 추가하고, 인스타그램의 앱 및 웹사이트, 테스터 초대에서 수락하세요.
    3. 앱 기본 설정에 개인정보처리방침 주소와 데이터 삭제 안내 주소를 넣고 Publish를 누르세요. 누르기 전에는 댓글을 읽을 수 없어요.
    4. API setup with Instagram login에서 Generate token을 누르고 여기에 붙여 넣으세요. 확인한 뒤 매주 갱신하고, 메시지는 지울게요.
step-token = 내 Meta 앱의 토큰 붙여 넣기
step-comments-come = 댓글을 읽을 수 있는지 확인하기
meta-connected = <b>{ $account }</b> 계정으로 연결했어요.
meta-comments-come = 댓글을 잘 읽고 있어요. 정리가 끝나면 요약을 한 번 보낼게요.
meta-watch-guide = 계정 전체를 지켜보거나, 게시물 링크를 붙여 넣으세요.
button-new-token = 새 토큰
button-disconnect = 연결 끊기…
choose-page = 어느 페이지를 연결할까요?
meta-nothing-to-check = 최근 게시물에 댓글이 없어서 댓글을 읽을 수 있는지 확인하지 못했어요. 읽을 수 없으면 알려 드릴게요.
facebook-check-published = 앱이 게시됐는지는 페이스북이 알려 주지 않아요. 로그아웃한 상태에서 첫 답글을 확인해 보고, 보이지 않으면 앱에서 Publish를 누르세요.
choose-disconnect = 어느 연결을 끊을까요?
confirm-disconnect = <b>{ $account }</b> 연결을 끊을까요? Meta 약관에 따라 댓글 { $comments }개와 거기서 만든 자료를 직접 고친 분류까지 모두 지워요. 되돌릴 수 없어요. <b>내 답변은 남고</b>, 답변 제목과 이미 올린 답글도 그대로예요.
meta-disconnected = 연결을 끊고 지웠어요. 매일 하는 백업에는 댓글이 최대 7일 더 남아 있어요. 토큰까지 없애려면 그 계정 설정에서 앱을 삭제하세요.
confirm-forget-viewer = 이 시청자의 댓글 { $comments }개를 지우고 앞으로도 읽지 않을까요? 되돌릴 수 없어요. 플랫폼에 달린 댓글은 그대로예요. 답변 제목에 이 시청자의 글이 쓰였다면 제목을 바꿔 주세요.
forget-keeps-shared = 다른 영상과 연결되어 있어서, 답변은 그 영상으로 옮겨져 남아요.
error-own-comment-kept = 내가 쓴 댓글이에요. 시청자 댓글의 번호를 보내 주세요. 예: /forget #12
button-check-again = 다시 확인
button-disconnect-erase = 연결 끊고 지우기
outbox-quota-facebook = 페이스북: 사용 한도가 { $left }% 남았고, 오늘 답글은 { $replies }개 더 올릴 수 있어요.
outbox-quota-instagram = 인스타그램: 사용 한도가 { $left }% 남았고, 오늘 답글은 { $replies }개 더 올릴 수 있어요.

## The same clip in several places

notice-same-clips = 같은 영상으로 보이는 게시물이 있어요. 서로 연결하면 질문 묶음과 답변을 함께 써요.
same-clips-title = <b>같은 영상인가요?</b> 체크한 것끼리 질문 묶음과 답변을 함께 써요. 체크하지 않은 것은 다시 묻지 않을게요.
no-same-clips = 같은 영상으로 보이는 게시물이 더 없어요. 직접 연결하려면 /faq 화면에서 영상을 여세요.
clips-linked = { $count }쌍을 연결했어요. 이제 질문 묶음과 답변을 함께 써요. 이 영상들에서 자동으로 달리던 답변은 다시 직접 눌러야 올라가요.
none-linked = 이 게시물들은 다시 묻지 않을게요.
change-link = 영상 연결
change-unlink = 영상 연결 풀기
clips-unlinked = 연결을 풀었어요. 답변은 그 질문이 처음 나온 영상에 남아요.
linked-with = 다음은 같은 영상이라 질문 묶음과 답변을 함께 써요:
pick-same-clip = <b>{ $clip }</b> 영상과 같은 게시물은 어느 것인가요? 제목 일부를 답장으로 보내면 목록을 좁혀 드려요.
caution-elsewhere = 영상 속 시간이나 설명란을 가리키는데, 여기서는 다를 수 있어요
button-same-clips = 살펴보기
button-more-same-clips = 같은 영상 후보
button-link-count = { $count }쌍 연결
button-none-same = 모두 다른 영상
button-same-clip = 다른 곳의 같은 영상…
button-unlink = 연결 풀기: { $title }

## Refusals

error-meta-share-link = 공유 버튼으로 만든 링크로는 어느 게시물인지 알 수 없어요. 브라우저에서 연 다음 그 주소를 붙여 넣으세요.
error-meta-not-own = { $account } 계정의 게시물에서 찾을 수 없어요. 이 플랫폼에서는 연결한 계정의 게시물만 읽을 수 있어요.
error-meta-other-account = 지금은 { $account } 계정이 연결되어 있는데, 이 토큰은 다른 계정 것이에요. 계정을 바꾸려면 먼저 /disconnect 명령을 보내세요.
error-facebook-lacks = 이 토큰에는 다음 권한이 없어요: { $missing }. Graph API Explorer에서 추가하고 토큰을 새로 만들어 연장하세요.
error-facebook-not-extended = 곧 만료되는 토큰이에요. 사용자 토큰을 https://developers.facebook.com/tools/debug/accesstoken 에 붙여 넣고 Extend Access Token을 누른 뒤 새 토큰을 보내 주세요.
error-facebook-no-page = 이 토큰으로는 어떤 페이지에도 접근할 수 없어요. 새로 만들면서 내 페이지를 체크하세요. 비즈니스 포트폴리오에 속한 페이지라면 business_management 권한도 필요해요.
error-facebook-no-role = 그 페이지에서 콘텐츠 만들기와 댓글 관리 권한이 모두 있어야 해요. 페이지 관리자에게 요청하세요.
error-facebook-choice-lapsed = 그 토큰은 이제 갖고 있지 않아요. 다시 붙여 넣어 주세요.
error-facebook-user-token = 페이스북에는 댓글이 있다고 나오는데 넘어오지 않아요. 저장된 토큰이 페이지 토큰이 아니라 사용자 토큰이기 때문이에요. /connect 명령을 보내고 거기에 붙여 넣으면 페이지 토큰을 받아 올게요.
error-facebook-permission = 페이스북에서 권한이 부족하다고 해요. 댓글 읽기에는 pages_read_user_content, 답글에는 pages_manage_engagement 권한이 필요하고, 90일 동안 쓰지 않은 권한은 만료돼요. /connect 명령으로 새 토큰을 받으세요. 승인한 답글은 그때까지 기다려요.
error-instagram-permission = 인스타그램에서 권한이 부족하다고 해요. 앱에 instagram_business_manage_comments 권한을 추가하고 /connect 명령으로 새 토큰을 받으세요. 승인한 답글은 그때까지 기다려요.
error-instagram-no-tester = 인스타그램이 이 토큰의 요청을 모두 거절해요. 계정이 아직 앱의 테스터가 아닐 가능성이 커요. App roles에서 추가하고 인스타그램에서 초대를 수락한 뒤 토큰을 새로 만드세요.
error-instagram-not-renewed = 인스타그램 토큰을 몇 주째 갱신하지 못했어요. 토큰은 마지막 갱신 후 60일이 지나면 만료돼요. /connect 명령으로 새 토큰을 받으세요.

## Refusals that both have

-meta-quota = { $name }에서 요청을 줄여 달라고 해요. 안내받은 시간만큼 기다렸다가 이어서 하고, 빠지는 댓글은 없어요.
error-facebook-quota = { -meta-quota(name: "페이스북") }
error-instagram-quota = { -meta-quota(name: "인스타그램") }
-meta-blocked = { $name }에서 글쓰기를 잠시 막았어요. 답글이 스팸처럼 보일 때 생기는 일이에요. 승인한 답글은 기다리고, 한 시간마다 다시 시도해요. 멈추려면 /pause 명령을 보내세요.
error-facebook-blocked = { -meta-blocked(name: "페이스북") }
error-instagram-blocked = { -meta-blocked(name: "인스타그램") }
-meta-sign-in = { $name }에서 토큰을 받아 주지 않아요. 비밀번호를 바꿨거나, 앱을 삭제했거나, 역할이 없어졌거나, 기간이 지나면 그래요. /connect 명령으로 새 토큰을 받으세요. 승인한 답글은 그때까지 기다려요.
error-facebook-sign-in = { -meta-sign-in(name: "페이스북") }
error-instagram-sign-in = { -meta-sign-in(name: "인스타그램") }
-meta-gone = { $name }에서 찾을 수 없어요. 삭제됐거나 공개 상태가 아닐 수 있어요.
error-facebook-gone = { -meta-gone(name: "페이스북") }
error-instagram-gone = { -meta-gone(name: "인스타그램") }
-meta-forbidden = { $name }에서 요청을 거절했어요. clipfaq doctor로 연결을 점검하거나 /connect 명령으로 다시 연결하세요.
error-facebook-forbidden = { -meta-forbidden(name: "페이스북") }
error-instagram-forbidden = { -meta-forbidden(name: "인스타그램") }
-meta-unreachable = { $name }에 연결할 수 없어요. 서버의 네트워크를 확인하세요. 연결되면 밀린 댓글을 이어서 읽어요.
error-facebook-unreachable = { -meta-unreachable(name: "페이스북") }
error-instagram-unreachable = { -meta-unreachable(name: "인스타그램") }
-meta-no-answer = { $name }에서 제대로 응답하지 않았어요. 잠시 뒤에 다시 해 보세요.
error-facebook-no-answer = { -meta-no-answer(name: "페이스북") }
error-instagram-no-answer = { -meta-no-answer(name: "인스타그램") }
-meta-development = { $name }에는 댓글이 있다고 나오는데 하나도 넘어오지 않아요. 앱이 아직 개발 모드일 가능성이 커요. https://developers.facebook.com/apps 에서 앱을 열고 Publish를 누르세요. 10분마다 다시 확인할게요.
error-facebook-development = { -meta-development(name: "페이스북") }
error-instagram-development = { -meta-development(name: "인스타그램") }
-meta-not-connected = { $name }에 연결되어 있지 않아요. 봇에 /connect 명령을 보내고 골라 주세요.
error-facebook-not-connected = { -meta-not-connected(name: "페이스북") }
error-instagram-not-connected = { -meta-not-connected(name: "인스타그램") }
