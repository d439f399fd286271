## Publishing

nothing-to-publish = 이 영상에는 아직 공개할 답변이 없어요.
publish-preview = 체크한 질문과 답변이 시청자에게 보여요. 제목은 시청자가 쓴 말 그대로일 수 있어요. 바꾸려면 이 메시지에 번호와 새 제목을 답장으로 보내세요.
for-pinned-comment = 고정 댓글용(질문 { $total }개 중 { $count }개가 들어가요):
for-description = 설명란용(공간 절반에 { $total }개 중 { $count }개가 들어가요):
published =
    공개했어요. 시청자는 여기서 둘러보고 질문할 수 있어요:
    { $link }
unpublished = 공개를 취소했어요. 이제 링크가 열리지 않아요.
notice-stale-faq = <b>{ $clip }</b> 영상의 답변이 공개한 뒤에 바뀌었어요. 고정해 둔 글이 예전 내용일 수 있어요.
button-publish = FAQ 공개
button-publish-count = { $count }개 공개
button-unpublish = 공개 취소

## What viewers see

viewer-welcome = 주제를 고르거나 질문을 입력하세요.
viewer-similar = 크리에이터가 비슷한 질문에 답변했어요:
viewer-not-answered = 아직 답변이 없는 질문이에요. 크리에이터에게 전달했으니 답변이 오면 여기서 알려 드릴게요.
viewer-you-asked = 내 질문:
viewer-answer = 크리에이터의 답변:
button-not-my-question = 제 질문과 달라요
button-all-questions = 모든 주제

## The exported page
