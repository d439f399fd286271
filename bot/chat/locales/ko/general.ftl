# Messages are Telegram HTML, except buttons and commands, which are plain text.

language-th = 태국어
language-ko = 한국어
language-en = 영어
language-und = 알 수 없는 언어
language-zxx = 모든 언어
label-how_to = 만드는 법
label-ingredients = 재료
label-tools = 도구
label-general = 일반
label-other = 기타
label-irrelevant = 관련 없음
channel-wide = 모든 영상
cancelled = 취소했어요.
button-back = 뒤로
button-confirm = 확인
button-not-now = 나중에
button-more = 더 보기…

## Welcome and help

welcome-owner = <b>운영자로 등록됐어요.</b> 영상에 달린 질문을 찾아 같은 것끼리 묶어 드릴게요. 답변은 한 번씩만 쓰면 돼요.
welcome-applicant = 고마워요. 운영자가 승인하면 공동 운영자가 돼요.
welcome-helper = 도와주셔서 고마워요. 댓글을 보여 드리면 알맞은 분류를 눌러 주세요.
paste-a-link = 영상, 재생목록, 채널 링크를 붙여 넣으면 댓글을 지켜볼게요.
loose-text = 답변을 쓰려면 질문 카드에 답장하거나 /inbox 화면에서 "답변하기"를 누르세요. 영상을 지켜보려면 링크를 붙여 넣으세요. 나머지는 /help 명령으로 볼 수 있어요.
help-owner = 유튜브 링크를 붙여 넣으면 지켜볼게요. 답변을 쓰려면 /inbox 화면에서 질문을 누르거나 질문 카드에 답장하세요. 시키지 않은 글은 올리지 않아요.
help-helper = 도우미는 댓글 분류를 도와요. 분류를 고치려면 카드에 답장으로 /relabel 명령을 보내세요.
help-viewer = 비공개 봇이에요. 크리에이터에게 FAQ 링크를 받았다면 그 링크를 열어 주세요.

## The command menu

command-inbox = 대기 중인 질문, 질문 많은 순
command-suggestions = 승인을 기다리는 답글
command-faq = 영상, 분류, 묶음 둘러보기
command-undo = 마지막 변경 되돌리기
command-add = FAQ 항목 직접 쓰기
command-ask = 질문에 어떤 답변이 나올지 보기
command-find = 댓글과 답변 검색
command-watch = 영상, 재생목록, 채널, 키워드 지켜보기
command-search = 유튜브에서 영상 찾기
command-clips = 지켜보는 목록
command-unwatch = 그만 지켜보기
command-forget = 봇에서 영상과 답변 지우기
command-replies = 예전에 단 답글을 답변으로 쓰기
command-publish = 영상 FAQ를 시청자에게 공개
command-relabel = 분류 고치기
command-review = 애매한 댓글 분류하기
command-retrain = 고친 내용 지금 학습하기
command-labels = 분류 추가, 이름 변경, 사용 중지
command-stats = 통계와 다음 영상 아이디어
command-outbox = 올릴 답글과 오늘 할당량
command-pause = 답글 올리기 모두 멈추기
command-resume = 답글 올리기 다시 시작
command-key = 유튜브 키 설정
command-connect = 답글을 올릴 계정으로 로그인
command-disconnect = 계정 연결 끊기
command-people = 공동 운영자와 도우미
command-settings = 언어, 요약 알림, 방해 금지 시간
command-cancel = 입력 취소
command-help = 사용 방법

## Settings

settings-title = 설정
setting-language = 언어: { $value }
setting-pace = 요약 알림: { $value }
setting-zone = 시간대: { $value }
setting-quiet = 방해 금지: { $value }
setting-posts = 하루 X 게시물: { $value }
choose-language = 어떤 언어로 안내할까요?
choose-pace = 새 질문을 얼마나 자주 모아서 알려 드릴까요?
choose-zone = 시간대를 고르거나 가까운 대도시를 영어로 입력하세요. 예: Seoul
choose-quiet = 요약 알림을 받지 않을 시간을 고르세요. 건강 피해나 사고를 알리는 댓글은 그때도 바로 알려 드려요.
choose-posts = X는 읽은 게시물마다 요금을 받아요. 하루에 몇 개까지 읽을까요?
language-of-telegram = 텔레그램 설정에 맞춤
pace-minutes = { $count }분마다
pace-hours = { $count }시간마다
quiet-none = 없음
button-people = 운영자·도우미
button-labels = 분류
button-outbox = 발송함
button-key = 유튜브 키
button-connect = 유튜브 로그인

## People

role-owner = 운영자
role-helper = 도우미
role-banned = 차단됨
helper-record = 투표 { $votes }회, 내 판단과 { $judged }회 중 { $agreed }회 일치
people-hint = 단체방에서 쓰려면 저를 초대하고 그 방에서 /here 명령을 보내세요.
button-invite-owner = 공동 운영자 초대
button-invite-helpers = 도우미 초대
button-remove-owner = 해제: { $name }
button-remove-helper = 차단: { $name }
button-remove-banned = 차단 풀기: { $name }
button-close-chat = 사용 중지: { $name }
button-refuse = 거절
invitation-owner =
    공동 운영자가 될 분에게 보내세요. 24시간 안에 한 번만 쓸 수 있고, 링크를 열면 승인할지 여쭤볼게요.
    { $link }
invitation-helpers =
    7일 안에 이 링크를 연 사람은 누구나 분류 투표를 할 수 있고, 다른 일은 못 해요. 새 링크를 만들면 이 링크는 만료돼요.
    { $link }
notice-applicant = { $name } 님이 초대 링크를 열었어요. 공동 운영자는 내 이름으로 답글 올리기를 포함해 내가 하는 일을 모두 할 수 있어요. 승인할까요?
notice-made-owner = 공동 운영자가 됐어요. /inbox 명령으로 시작하세요.
applicant-accepted = { $name } 님이 공동 운영자가 됐어요.
applicant-refused = { $name } 님을 공동 운영자로 승인하지 않았어요.
confirm-remove-owner = { $name } 님을 운영자에서 해제할까요? 이분이 쓴 답변은 남아요. 팀 단체방이 있다면 거기서도 내보내세요.
confirm-ban = { $name } 님을 차단하고 이분의 투표를 모두 무효로 할까요?
person-removed = { $name } 님은 이제 아무 권한이 없어요.
ban-lifted = { $name } 님을 다시 초대할 수 있어요. 다시 들어오면 예전 투표도 다시 반영돼요.
here-question = 이 단체방은 어떤 용도인가요? 제가 여기 보내는 내용은 모든 멤버가 볼 수 있어요.
button-use-for-team = 팀용: 요약 알림 받기
button-use-for-labelling = 분류용: 누구나 투표
opened-for-team = 이제 요약 알림을 여기로 보내요. 처리는 운영자만 할 수 있어요.
opened-for-labelling = 이제 여기 있는 누구나 /review 명령을 보내 분류 투표를 할 수 있어요.
purpose-team = 팀 단체방
purpose-labelling = 분류 단체방
