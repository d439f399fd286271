## Watching

type-link = 영상, 재생목록, 채널 링크를 붙여 넣거나 채널의 @핸들을 입력하세요.
now-watching = 지켜보기 시작했어요: <b>{ $title }</b>. 댓글을 읽는 중이고, 정리가 끝나면 요약을 한 번 보낼게요.
already-watching = 지켜보고 있어요: <b>{ $title }</b>
unwatched = 이제 지켜보지 않아요: <b>{ $title }</b>. 질문과 답변은 /faq 화면에 남아 있어요.
watching-nothing = 지켜보는 대상이 없어요.
keyword-cost = X에서 "{ $keyword }" 키워드를 지켜볼까요? X는 읽은 게시물마다 요금을 받아요. 하루 { $posts }개까지 읽고, /settings 화면에서 바꿀 수 있어요.
notice-progress = <b>{ $title }</b> 읽는 중이에요. 지금까지 댓글 { $comments }개를 읽었어요.
notice-summary =
    <b>{ $title }</b> 정리를 마쳤어요.
    영상 { $clips }개 · 댓글 { $comments }개 · 질문 { $questions }개 · 묶음 { $groups }개
feed-clip = 영상
feed-playlist = 재생목록
feed-channel = 채널
feed-keyword = X 키워드
feed-current = 최신 상태
feed-reading = 지난 내용 읽는 중
feed-problem = ⚠ 읽을 수 없음
comment-count = 댓글 { $count }개
confirm-forget = <b>{ $clip }</b> 영상과 댓글 { $comments }개, 묶음, <b>거기에 쓴 내 답변</b>까지 지울까요? 되돌릴 수 없어요. 모든 영상에 쓰는 답변은 남고, 플랫폼에서는 아무것도 바뀌지 않아요.
forgotten = 지웠어요. 매일 하는 백업에는 최대 7일 더 남아 있어요.
button-watch = 지켜보기
button-watch-keyword = X에서 지켜보기
button-unwatch = 그만 지켜보기
button-unwatch-named = 그만 지켜보기: { $title }
button-browse = 영상 둘러보기
button-erase = 지우기
button-keep = 그대로 두기

## Past replies

past-replies-title = 예전에 답글을 단 댓글이에요. 답변으로 남길 것을 체크하세요.
past-reply-personal = ⚠ 사람 이름이나 날짜가 들어 있어요. 먼저 수정하세요.
no-past-replies = 더 살펴볼 예전 답글이 없어요.
answers-adopted = 답변 { $count }개를 저장했어요.
button-past-replies = 예전 답글 사용
button-save-answers = { $count }개 답변으로 저장
button-edit-numbered = { $number }번 수정

## Replying

offer-answer = 추천 답글(맞을 확률 { $chance }%):
offer-own-words = 이 댓글에만 쓸 내 답글:
offer-refused = 이 댓글에는 그 답변을 다시 추천하지 않을게요.
suggestions-title = <b>추천 답글이에요.</b> 체크한 댓글에 답글을 달까요?
reply-to-ticked = 체크한 댓글에 답글을 달까요?
no-suggestions = 승인을 기다리는 추천 답글이 없어요.
nobody-waiting = 지금은 이 답변을 기다리는 사람이 없어요. 누가 물으면 추천할게요.
type-edited = 이 댓글에만 쓸 답글을 입력하세요. 추천 답글을 누르면 복사돼요. 저장된 답변은 바뀌지 않아요.
type-own-words = 답글을 입력하세요. 이 사람에게만 보내고 답변으로 저장하지는 않아요.
caution-health = 건강 관련: 먼저 읽어 보세요
caution-doubtful = 다른 질문일 수 있어요
caution-language = 아직 { $language } 문구가 없어요
caution-old = 30일이 넘었어요
caution-asks-more = 아직 답변이 없는 질문도 들어 있어요
goes-out-posted = <b>{ $account }</b> 계정으로 올려요. 오늘 { $left }개 더 올릴 수 있어요.
goes-out-by-hand = 복사할 글과 링크를 드려요. /connect 명령으로 로그인하면 내 영상에는 제가 대신 올려요.
goes-out-to-viewer = 여기 텔레그램에서 시청자에게 보내요.
copy-this = 누르면 복사돼요:
copy-to = 그런 다음 아래 댓글 { $count }개에 답글로 붙여 넣으세요:
replies-queued = 답글 { $count }개를 올릴게요. 첫 답글은 { $seconds }초 뒤에 올라가요.
offers-out-of-date = 이미 처리했거나 댓글 또는 답변이 바뀐 { $count }개는 뺐어요.
replies-stopped = 답글 { $count }개를 멈췄어요.
too-late-to-stop = { $count }개는 이미 올라갔거나 멈춘 상태예요.
posted-with-old-answer = 이전 문구로 올린 답글이 { $count }개 있어요.
updating-posted = 답글 { $count }개를 수정할게요.
button-use = 사용
button-edit = 수정
button-not-this = 이건 아니에요
button-not-this-part = { $number }번은 아니에요
button-answer-other = 나머지 질문에 답변
button-reply-once = 이 댓글에만 답글
button-reply-to = { $count }개에 답글 달기
button-reply-waiting = 대기 댓글 { $count }개에 답글
button-more-waiting = { $count }개 더 보기
button-only-save = 저장만 하기
button-copy = 글 복사
button-open = 댓글 열기
button-undo = 되돌리기
button-update-posted = 답글 { $count }개 수정

## The outbox

outbox-account = <b>{ $account }</b> 계정으로 올려요.
outbox-no-account = 로그인하지 않아서 아무것도 올리지 않아요. /connect 명령으로 로그인하세요.
outbox-counts = 대기 { $queued }개 · 올림 { $posted }개 · 숨겨짐 { $hidden }개 · 확인 안 됨 { $unknown }개
outbox-quota-youtube = 오늘 유튜브 할당량이 { $allowance } 중 { $left }만큼 남아서 답글 { $replies }개를 올릴 수 있어요. 미국 태평양 시간으로 자정에 초기화돼요.
posting-is-paused = ⏸ 답글 올리기를 멈췄어요. /resume 명령으로 다시 시작하세요.
posting-resumed = 답글 올리기를 다시 시작했어요. 대기 중인 답글은 { $count }개예요.
notice-unknown-reply = 이 답글이 플랫폼에 올라갔는지 알 수 없어요. 제게는 안 보이지만 플랫폼이 숨겼을 수도 있어요. 댓글을 확인해 보세요. 다시 올렸는데 처음 것이 나타나면 답글이 두 개가 돼요.
notice-hidden-reply = 플랫폼이 이 답글을 받았지만 시청자에게 보여 주지 않아요. 링크가 있거나 같은 글이 반복되면 이런 일이 잦아요. 다시 올리지는 않을게요.
notice-not-changed = 플랫폼이 이 답글의 수정이나 삭제를 거부했어요. 직접 해 주세요.
notice-not-posted = <b>답글을 올리지 않았어요:</b> { $reason }
not-posted-gone = 댓글이 삭제됐거나 보이지 않아요.
not-posted-already-replied = 이미 답글을 단 댓글이에요.
not-posted-not-own-clip = 이제 지켜보지 않는 영상이거나, 연결된 채널의 영상이 아니에요.
not-posted-closed = 답글을 달 수 없는 댓글이에요.
not-posted-edited = 시청자가 댓글을 수정했어요. 질문함에 다시 넣었어요.
not-posted-answer-changed = 그사이 답변이 바뀌었어요. 댓글은 질문함에 다시 넣었어요.
not-posted-withdrawn = 승인이 취소됐어요.
not-posted-refused = 플랫폼이 거부했어요. 댓글은 질문함에 다시 넣었어요.
reply-sent-again = 댓글을 한 번 더 확인한 뒤에 올릴게요.
reply-left = 그대로 뒀어요. 다시 올리지 않을게요.
retracting = 답글을 회수하고 있어요. 이 답변의 자동 답글도 껐어요.
button-pause = 올리기 멈추기
button-resume = 올리기 다시 시작
button-leave-it = 그대로 두기
button-post-again = 다시 올리기
button-retract = { $number }번 회수

## Replying automatically

automatic-earned = 이 답변을 여러 번 연속으로 승인했어요. 원하시면 묻지 않고 올릴 수도 있어요.
automatic-consent =
    <b>이 답변을 먼저 묻지 않고 { $account } 계정으로 올려도 될까요?</b>
    아주 확실할 때만, 모든 답변을 합쳐 하루 { $most }회까지만 올려요. 오래됐거나 건강 이야기가 있거나 언어가 다른 댓글에는 절대 올리지 않아요. 그래도 제가 틀릴 수 있고, 답글은 내 이름으로 모두에게 공개돼요.
    올린 답글은 모두 요약 알림에 "회수" 버튼과 함께 나와요. /pause 명령을 보내면 답글 올리기가 모두 멈추고, 답변을 수정하면 이 기능이 꺼져요.
automatic-on = 이제 이 답변은 자동으로 답글이 달려요.
automatic-off = 이제 이 답변은 다시 승인을 받고 올려요.
button-automatic = 자동 답글 켜기…
button-automatic-off = 자동 답글 끄기
button-consent = 네, 대신 올려 주세요
