## Access

error-not-allowed = 이 기능을 쓸 권한이 없어요.
error-not-yours = 다른 사람의 버튼이에요. 직접 하려면 /review 명령을 보내세요.
error-private-only = 저와의 1:1 대화에서만 쓸 수 있어요.
error-groups-only = 저를 쓰려는 단체방에서 보내 주세요.
error-unknown-group = 아직 설정하지 않은 단체방이에요. /here 명령으로 설정하세요.
error-slow-down = 메시지를 너무 자주 보내셨어요. 1분만 기다려 주세요.
error-invitation = 만료됐거나 이미 사용한 링크예요. 새 링크를 요청하세요.
error-invitation-own = 이미 운영자예요. 이 링크는 초대할 분에게 전달하세요.
error-last-owner = 한 명뿐인 운영자는 해제할 수 없어요.

## Conversation

error-unexpected = 봇에 문제가 생겼어요. 자세한 내용은 서버 로그에 있어요. 저장한 내용은 안전해요.
error-unknown-command = 모르는 명령이에요. /help 명령으로 목록을 확인하세요.
error-old-button = 만료된 버튼이에요. 화면을 다시 열어 주세요.
error-gone = 그사이 삭제되거나 바뀌어서 지금은 없어요.
error-edited = 수정한 메시지는 처리하지 않아요. 새 메시지로 다시 보내 주세요.
error-text-only = 여기서는 글만 받을 수 있어요.
error-too-long = 너무 길어요. { $limit }자까지 쓸 수 있어요.
error-already-handled = 이미 처리했거나, 추천할 답변이 없어진 댓글이에요.
error-nothing-to-undo = 되돌릴 내용이 없어요.
error-too-many-wordings = 답변 하나에 문구는 { $limit }개까지예요. 먼저 하나를 삭제하세요.
error-unknown-zone = 모르는 시간대예요. 가까운 대도시를 영어로 쓰거나 Asia/Tokyo 같은 이름을 입력하세요.
error-title-form = 질문 번호와 새 제목을 답장으로 보내세요. 예: 2 냉동해도 되나요?
error-not-published = 공개되지 않은 FAQ예요.
error-too-many-questions = 이미 질문 { $limit }개가 답변을 기다리고 있어요. 내일 다시 물어봐 주세요.

## Labels and models

error-relabel-what = 카드에 답장으로 /relabel 명령을 보내거나, 댓글 번호와 함께 보내세요. 예: /relabel 12 tools
error-unknown-label = "{ $name }" 분류는 없어요. 쓸 수 있는 분류: { $known }
error-label-taken = "{ $name }" 분류가 이미 있어요.
error-label-needed = 어디에도 맞지 않는 댓글을 모으는 분류예요. 이름은 바꿀 수 있지만 사용을 중지할 수는 없어요.
error-too-many-labels = 분류는 { $limit }개까지예요. 먼저 하나를 사용 중지하세요.
error-streams-only = X 게시물에만 쓰는 분류예요.
error-nothing-taught = 아직 학습할 수정 내용이 없어요. /relabel 또는 /review 명령으로 분류를 고쳐 주세요.
error-already-retraining = 이미 재학습 중이에요.
error-retraining-stopped = 재학습이 중단됐어요. 메모리가 부족했을 수 있어요. 지금 모델을 계속 써요.
error-no-such-version = 쓸 수 있는 { $version }번 모델이 없어요.

## YouTube

error-not-a-link = 유튜브, 페이스북, 인스타그램의 영상이나 재생목록, 채널 링크로 보이지 않아요.
error-not-watched = 지켜보는 대상이 아니에요. /clips 명령으로 목록을 확인하세요.
error-youtube-key = 유튜브가 키를 거부했어요. 키를 끝까지 복사했는지, 프로젝트에 YouTube Data API가 켜져 있는지 확인하세요. /key 명령으로 방법을 볼 수 있어요.
error-youtube-quota = 오늘 유튜브 할당량을 다 썼어요. 미국 태평양 시간으로 자정이 지나면 빠짐없이 이어서 할게요.
error-youtube-comments-off = 댓글이 꺼져 있어요. YouTube Studio에서 켜거나 /unwatch 명령으로 그만 지켜보세요. 나중에 다시 확인할게요.
error-youtube-gone = 유튜브에서 찾을 수 없어요. 비공개이거나 삭제됐을 수 있어요. 링크를 확인하거나 /unwatch 명령으로 그만 지켜보세요.
error-youtube-page-token = 유튜브에서 댓글을 이어서 읽을 수 없어요. 처음부터 다시 읽을게요.
error-youtube-busy = 유튜브에 요청이 너무 잦았거나 오늘 검색 횟수를 다 썼어요. 나중에 다시 해 주세요.
error-youtube-unreachable = 유튜브에 연결할 수 없어요. 서버의 네트워크를 확인하세요. 다시 연결되면 밀린 일을 처리할게요.
error-youtube-no-answer = 유튜브가 제대로 응답하지 않았어요. 1분 뒤에 다시 해 주세요.
error-replies-spent = 지금은 플랫폼의 사용 한도가 차서 답글을 더 올릴 수 없어요. /outbox 목록에서 기다렸다가 한도가 풀리면 올라가요.
error-same-text = 오늘 한 영상에 같은 글을 여러 번 올려서 플랫폼이 스팸으로 볼 수 있어요. 나머지는 내일 올릴게요. "답변 수정"에서 "다른 문구 추가"를 하면 피할 수 있어요.
error-reply-not-posted = 그 답글은 올라가 있지 않은 것 같아서 회수할 수 없어요.
error-reply-settled = 이미 처리한 답글이에요.
error-auto-not-earned = 이 답변의 추천을 { $count }회 연속으로 승인해야 자동 답글을 켤 수 있어요.

## X

error-x-no-token = 유튜브 링크가 아니에요. X 키워드로 지켜보려면 먼저 서버에 CLIPFAQ_X_TOKEN 값을 설정하세요.
error-x-token = X가 토큰을 거부했어요. 서버의 CLIPFAQ_X_TOKEN 값을 확인하세요.
error-x-credit = X 계정에 크레딧이 없어요. X 개발자 콘솔에서 충전하세요.
error-x-query = X에서 쓸 수 없는 키워드예요. 특수 문자 없이 더 짧게 써 보세요.
error-x-busy = X에 요청이 너무 잦았어요. 제한이 풀리면 다시 해 볼게요.
error-x-unreachable = X에 연결할 수 없어요. 곧 다시 해 볼게요.

## Files. Nothing is stored when one of these is shown.

error-upload-too-big = 텔레그램 봇은 20 MB까지만 받을 수 있어요. 파일을 나누거나 서버에서 clipfaq import 명령을 쓰세요.
error-upload-failed = 텔레그램에서 파일을 받지 못했어요. 다시 보내 주세요.
error-too-few-rows = 분류가 2개 이상, 서로 다른 글이 { $folds }개 이상 필요해요.

## Running it

error-job-failed = 이 작업이 계속 실패해요. 자세한 내용은 서버 로그에 있고, clipfaq doctor 명령으로 흔한 원인을 점검할 수 있어요. 계속 시도하되 이 알림은 다시 보내지 않을게요.
error-setting-not-number = { $name } 값은 1 이상의 정수여야 해요. 지금 값: "{ $value }"
error-set-in-environment = { $name } 값은 서버의 환경 변수로 설정돼 있어서 거기서 바꿔야 해요.
error-file-exists = { $name } 파일이 이미 있어요. 다른 이름을 쓰세요.
error-not-a-backup = { $name } 파일은 clipfaq 백업이 아니거나 손상됐어요. 아무것도 바꾸지 않았어요.
error-stop-first = 복원하기 전에 clipfaq run 등 실행 중인 clipfaq 명령을 모두 멈추세요.
