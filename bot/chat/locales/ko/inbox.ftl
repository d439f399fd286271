## The plan

plan-title = 이렇게 해 보세요
plan = 대기 중인 질문은 { $waiting }개예요. 답변 { $answers }개로 최대 { $covered }개를 해결하고, 나머지는 한 번에 보류할 수 있어요.
the-rest = 아직 { $count }개가 남았어요. 하나씩 답하거나 보류할 수 있어요.
health-waiting = ⚠ 건강이나 위험과 관련 있어 보이는 질문이 { $count }개 있어요. "하나씩 답하기"에서 먼저 나와요.
still-reading = 아직 댓글을 읽고 있어요. 지금까지 { $stored }개 중 { $sorted }개를 정리했어요.
still-sorting = 아직 정리 중이에요. 댓글 { $stored }개 중 { $sorted }개를 마쳤어요.
page-dealt-with = 이 페이지의 댓글은 그사이에 처리됐어요.
button-start-plan = 답변 시작하기
button-look-again = 다시 확인
button-finish = 여기까지
button-tick-all = 모두 선택
button-tick-none = 모두 해제
done-regrouped = 뺐어요. 이제 이 묶음에 들어 있어요:
done-regrouping = 뺐어요. 잠시 뒤 각각 같은 질문끼리 다시 묶여요.

## Dismissing

pick-dismissal = 어떤 질문을 답글 없이 넘길까요? 누가 다시 물으면 질문함에 돌아와요.
pick-clip-dismiss = 어느 영상의 대기 중인 질문을 넘길까요?
type-day = { $example }처럼 연-월-일로 날짜를 입력해 주세요. 그 전에 올라온 질문을 세어 볼게요.
asked-before = { $day } 이전 질문
waiting-count = { $count }개가 대기 중이에요.
done-dismissed = { $count }개를 넘겼어요. 누가 다시 물으면 질문함에 돌아와요.
done-put-aside = { $count }개를 보류했어요. 누가 다시 물으면 질문함에 돌아오고, 그때 답변을 쓰면 이 시청자들에게도 보낼지 여쭤볼게요.
done-brought-back = { $count }개를 질문함에 다시 넣었어요.
change-dismiss-several = 질문함에서 질문 빼기
change-bring-back = 질문함에 다시 넣기
error-nothing-to-dismiss = 해당하는 대기 중인 질문이 없어요.
error-not-a-day = 날짜를 알아볼 수 없어요. 네 자리 연도, 월, 일을 -로 이어서 입력해 주세요.
button-put-aside = 나머지 보류 ({ $count })
button-suggestions-aside = 추천 답글 보류 ({ $count })
button-dismiss = 답글 없이 넘기기
button-dismiss-menu = 골라서 넘기기…
button-dismiss-count = { $count }개 넘기기
button-dismiss-unticked = 선택 안 한 { $count }개 넘기기
button-dismiss-clip = 대기 질문 넘기기
button-older-than = { $days }일 지난 질문 ({ $count })
button-before-day = 날짜 지정…
button-a-clip = 영상 전체…
button-bring-back = 다시 넣기
button-bring-back-count = { $count }개 다시 넣기

## One by one

type-to-reply = 답글을 입력하면 이 시청자에게 바로 보내요. 자주 쓰는 답글을 눌러도 돼요.
type-stock = 여러 질문에 두루 쓸 답글을 입력해 주세요. 같은 언어로 쓴 댓글에 보여 드려요.
stock-title = 자주 쓰는 답글
stock-hint = 기본 답글은 시청자의 언어로 나가요. 직접 쓴 답글의 { $placeholder } 자리에는 시청자 이름이 들어가고, 쓸 만한 이름이 없으면 빠져요. /undo 명령으로 되돌릴 수 있어요.
greeting-hint = { $placeholder } 표시를 넣으면 시청자 이름을 불러 줄 수 있어요.
stock-description = 더보기란에 적어 두었어요.
stock-in-clip = 영상에 나와 있어요.
stock-not-tried = 죄송해요, 그건 아직 안 해 봤어요.
change-stock = 자주 쓰는 답글 변경
error-too-many-stock-replies = 자주 쓰는 답글은 { $limit }개까지예요. 먼저 하나를 삭제해 주세요.
error-only-a-name = 시청자 이름만 들어 있어요. 하실 말씀을 덧붙여 주세요.
button-one-by-one = 하나씩 답하기
button-saved-answer = 저장된 답변 보기
button-answer-and-save = 저장할 답변 쓰기
button-stock = 자주 쓰는 답글
button-add-stock = 추가하기

## Threads

thread-before = 앞서 오간 댓글:
thread-replies = 달린 답글 ({ $count }):
thread-you = 나
thread-viewer = 시청자
viewer-replied = 다른 시청자가 단 답글:
draft-from-viewer = 다른 시청자의 말로 만든 초안이에요. 내 이름으로 나가니 먼저 확인해 주세요.
notice-follow-up = ↩ <b>내 답글에 댓글이 이어졌어요.</b>
caution-follow-up = 내 답글에 이어진 질문
button-see-thread = 그 댓글 보기
button-adopt = { $number }번 답글을 초안으로
button-viewer-answered = 시청자가 답했으니 닫기
button-save-as-answer = 답변으로 저장
