## Inbox and groups

inbox-title = 대기 중인 질문, 질문 많은 순
inbox-newest = 대기 중인 질문, 최신순
inbox-empty = 대기 중인 질문이 없어요.
inbox-end = 답변이 없는 질문을 모두 살펴봤어요.
group-counts = 질문 { $asked }회, 대기 { $waiting }개
group-everywhere = 모든 영상
group-ignored = 무시함
group-automatic = 자동 답글
asked-in-bot = 봇으로 받은 질문
you-replied = 내 답글:
button-inbox = 질문함
button-newest = 최신순
button-most-asked = 질문 많은 순
button-suggestions = 추천 답글 ({ $count })
button-answer = 답변하기
button-see-all = { $count }개 모두 보기
button-wrong-group = 잘못 묶였어요
button-relabel = 분류 고치기
button-skip = 건너뛰기
button-next = 다음 질문
button-its-group = 묶음 열기
button-no-reply = 답글 필요 없음
dismissed = 대기 목록에서 뺐어요. /undo 명령으로 되돌릴 수 있어요.

## Answers

type-answer = 답변을 입력하세요.
type-answer-in = { $language } 답변을 입력하세요.
type-replacement = 새 문구를 입력하세요. 기존 문구를 누르면 복사돼요.
type-entry-question = 시청자가 묻듯이 질문을 입력하세요.
answer-in = 내 답변({ $language }):
answer-saved = 저장했어요.
answer-replaced = 저장했어요. 이전 문구는 기록에 남아 있고, /undo 명령으로 되돌릴 수 있어요.
bare-yes-or-no = ⚠ 답변이 "네"나 "아니요"로 시작해요. 같은 내용을 반대로 묻기도 하니("빼도 되나요?", "꼭 넣어야 하나요?") 완전한 문장으로 쓰는 게 안전해요.
draft-from = { $clip } 영상의 답변에서 가져온 초안이에요. 여기에도 맞는지 확인하세요:
wording-deleted = 삭제했어요. 기록에는 남아 있어요.
history-title = 문구 기록, 최신순
history-current = 사용 중
button-use-draft = 초안 사용
button-edit-answer = 답변 수정
button-replace = { $number }번 수정
button-delete = { $number }번 삭제
button-restore = { $number }번 복원
button-add-wording = { $language } 문구 추가
button-another-wording = 다른 문구 추가
button-history = 기록

## Arranging groups

button-merge = 합치기…
button-split = 나누기
button-rename = 이름 바꾸기
button-snooze = { $days }일 미루기
button-ignore = 무시하기
button-unignore = 무시 해제
button-everywhere = 모든 영상에 사용
button-one-clip = 이 영상에만 사용
button-take-out = { $count }개 빼기
button-own-group = 새 묶음으로
button-move = 다른 묶음으로
pick-twin = 어느 것이 같은 질문인가요? 둘 다 답변이 있으면 지금 고르는 쪽의 답변이 남아요.
no-twins = 이 영상에는 다른 묶음이 없어요.
pick-strays = 이 질문과 내용이 다른 댓글을 체크하세요.
pick-new-group = 어느 묶음에 넣을까요?
type-title = 질문을 원하는 표현으로 입력하세요.
done-merged = 합쳤어요.
done-split = 새 묶음으로 나눴어요.
done-moved = 옮겼어요.
done-snoozed = 미뤄 뒀어요.
done-ignored = 앞으로 올 같은 질문까지 무시할게요. /faq 화면에서는 계속 볼 수 있어요.
done-unignored = 질문함에 다시 넣었어요.
done-everywhere = 이제 이 답변을 모든 영상에서 추천해요.
done-one-clip = 이제 이 답변을 원래 영상에서만 추천해요.
undo-hint = /undo 명령으로 되돌릴 수 있어요.
undone = 되돌렸어요: { $change }
change-answer = 마지막 답변
change-delete-answer = 답변 삭제
change-rename = 묶음 이름 바꾸기
change-ignore = 묶음 무시하기
change-snooze = 묶음 미루기
change-everywhere = 답변 사용 범위 변경
change-merge = 묶음 합치기
change-move = 댓글 옮기기
change-split = 묶음 나누기
change-rule-out = 댓글에 추천된 답변 거절
change-dismiss = 댓글을 대기 목록에서 빼기
change-relabel = 마지막 분류
change-reply = 아직 올리지 않은 답글

## Browsing and searching

no-clips = 그런 영상을 찾지 못했어요. 유튜브 링크를 붙여 넣으면 지켜볼게요.
pick-clip-faq = 영상을 고르세요. 영상이 많으면 /faq 뒤에 제목 일부를 써서 보내세요.
pick-clip-add = 어느 영상에 항목을 추가할까요?
pick-clip-publish = 어느 영상의 FAQ를 공개할까요?
pick-clip-forget = 어느 영상을 봇에서 지울까요?
pick-clip-replies = 답변으로 쓸 만한 내 답글이 있는 영상이에요.
clip-summary = 댓글 { $comments }개 · 묶음 { $groups }개
rescue-hint = 질문이 없다고 본 댓글이에요. 제가 틀렸다면 댓글을 열고 "분류 고치기"를 누르세요.
button-add-entry = 항목 직접 쓰기
type-question = 시청자가 묻듯이 질문을 입력하세요.
type-search = 검색어를 입력하세요.
ask-nothing = 아직 비교할 답변이 없어요.
ask-would = { $clip } 영상의 이 답변을 추천할 거예요. 맞을 확률은 { $chance }%예요.
ask-would-not = 추천할 답변이 없어요. 가장 가까운 { $clip } 영상의 답변도 맞을 확률이 { $chance }%인데, { $needed }%는 돼야 해요.
ask-closest = 가장 비슷한 이전 질문:
found-nothing = 검색 결과가 없어요.
found-answers = 답변
found-comments = 댓글

## Digest and figures

digest-title = 새 질문 { $count }개
digest-rising = 늘고 있는 질문
digest-new = 답변할 질문
digest-suggested = 승인을 기다리는 추천 답글: { $count }개
digest-automatic = 자동으로 올린 답글
notice-hazard = 🚨 <b>건강 피해나 사고를 알리는 댓글일 수 있어요.</b>
stats-title = 최근 { $days }일
stats-asked = 질문 { $count }개 중 { $answered }% 처리
stats-saved = 직접 입력하지 않아도 됐던 답글: 모두 { $count }개
stats-posts = "{ $keyword }" 관련 게시물: { $count }개
stats-ideas = 자주 나왔지만 답변이 없는 질문: 다음 영상 아이디어
chart-questions = 날짜별 질문
chart-posts = 날짜별 관련 게시물

## Files
