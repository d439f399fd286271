## Hiding and removing

caution-spam = 스팸일 수 있음
caution-may-matter = 답글을 단 적이 있거나 문제를 알리는 댓글
not-posted-taken-down = 댓글이 숨겨졌거나 삭제됐어요.
not-posted-own-comment = 내가 쓴 댓글이에요.
notice-not-moderated = <b>일부 댓글을 숨기거나 삭제하거나 다시 표시하지 못했어요:</b> { $reason }
error-moderation-spent = 오늘 할당량으로는 댓글을 더 숨기거나 삭제할 수 없어요. 할당량이 초기화될 때까지 발송함에 둘게요.
change-take-down = 댓글 숨기기 또는 삭제
change-show-again = 댓글 숨김 해제

## Spam

button-spam = 🚫 스팸 ({ $count })
spam-title = 스팸 의심 댓글 { $count }개
spam-hint = 숨긴 댓글은 다시 표시할 수 있고, 작성자는 계속 댓글을 쓸 수 있어요.
spam-ticks = 사람이 스팸으로 표시했거나 채널 이름을 사칭한 댓글만 미리 선택했어요. 나머지는 읽어 보고 선택하세요.
spam-by-hand = /connect 명령으로 연결한 내 영상에서만 숨길 수 있어요. 번호를 누르면 댓글이 열리니 거기서 직접 처리하세요.
spam-copies = { $count }회 반복
spam-impostor = 🎭 채널 이름 사칭
no-spam = 처리할 스팸이 없어요.
button-hide = { $count }개 숨기기
button-remove = { $count }개 삭제…
button-not-spam = 스팸 아님 ({ $count })
button-leave-all = { $count }개 모두 그대로 두기
closed-spam-done = 댓글은 그대로 두고 목록에서만 뺐어요.
confirm-removal = <b>댓글 { $count }개를 완전히 삭제할까요?</b> 달린 답글도 함께 사라지고 복구할 수 없어요. 작성자:
confirm-removal-ban = 차단하면 이 계정들이 앞으로 내 채널에 쓰는 댓글이 모두 거부돼요. <b>봇으로는 차단을 풀 수 없고</b>, 플랫폼 설정에서만 풀 수 있어요.
button-remove-and-ban = 삭제하고 차단
button-remove-only = 삭제만 하기
queued-hide = { $seconds }초 뒤에 댓글 { $count }개를 숨길게요.
queued-remove = { $seconds }초 뒤에 댓글 { $count }개를 삭제할게요.
queued-ban = { $seconds }초 뒤에 댓글 { $count }개를 삭제하고 작성자를 차단할게요.
queued-show = { $seconds }초 뒤에 댓글 { $count }개를 다시 표시할게요.
left-as-they-are = 내용이 바뀌었거나 이미 처리됐거나 권한이 없는 댓글 { $count }개는 그대로 뒀어요.
button-hidden = 숨긴 댓글
hidden-title = 최근 60일 동안 숨긴 댓글
nothing-hidden = 숨긴 댓글이 없어요.
text-not-kept = (내용은 더 이상 보관하지 않아요)
button-show-again = { $count }개 다시 표시

## Harm

button-harm = ⚠ 피해 제보 ({ $count })
harm-title = 사고나 피해를 알린 댓글
harm-hint = 번호를 누르면 전체 내용을 읽고 답글을 달 수 있어요.
no-harm = 처리할 피해 제보가 없어요.
button-harm-done = 처리함 ({ $count })
closed-harm-done = 처리한 것으로 표시했어요.

## Mistakes and requests

button-mistakes = 🛠 오류 제보 ({ $count })
button-ideas = 💡 영상 아이디어 ({ $count })
button-all-ideas = 💡 시청자가 요청한 영상
mistakes-title = 시청자가 제보한 오류
requests-title = 다음 영상 아이디어 (요청 많은 순)
no-mistakes = 확인할 오류 제보가 없어요.
no-requests = 남아 있는 영상 요청이 없어요.
mistake-viewers = 시청자 { $count }명이 제보
request-viewers = 시청자 { $count }명이 요청
theme-clips = 영상 { $count }개에서
theme-new = 새 요청
button-all-done = 모두 처리함
button-noted = 확인했어요
button-mistake-done = 처리함
button-request-done = 목록에서 빼기
button-no-mistake = 오류 제보 아님
button-no-request = 영상 요청 아님
button-reply-to-all = 이 시청자들에게 답글 달기
type-theme-reply = 이 시청자들에게 보낼 답글을 입력하세요. 보내기 전에 받을 사람을 확인할 수 있어요.
closed-mistake-done = 처리한 것으로 표시했어요. 또 제보가 들어오면 다시 알려 드릴게요.
closed-request-done = 목록에서 뺐어요. 또 요청이 들어오면 다시 올라와요.
closed-request-noted = 대기 목록에서 뺐어요. 순위는 /stats 화면에서 계속 볼 수 있어요.
unflagged = 고마워요. 학습에 반영할게요.
change-close-concerns = 목록에서 댓글 빼기
digest-impostor = 🎭 <b>채널과 비슷한 이름으로 댓글을 다는 계정이 있어요.</b> 스팸 목록을 확인하세요.
digest-proposals = 도우미가 답변을 제안했어요.

## Flags and progress in /review

button-flag = 표시 달기…
review-flag = 다음 중 어디에 해당하나요? 점이 찍힌 것이 현재 표시예요.
flag-harm = 사고·피해
flag-health = 건강 관련 질문
flag-mistake = 영상 오류 제보
flag-request = 영상 요청
flag-spam = 스팸
flag-none = 해당 없음
reflagged = 표시를 바꿨어요: { $flag }
change-flag = 댓글 표시 수정
review-progress = 이번에 { $done }개 완료 · { $left }개 남음
review-given = 지금까지 총 { $count }개 검토

## Answers that helpers propose

button-propose-answers = 답변 제안하기
type-proposal = 제안할 답변을 입력하세요. 운영자가 채택해야만 게시돼요.
nothing-to-propose = 지금은 답변이 필요한 질문이 더 없어요.
proposal-passed-on = 고마워요. 운영자가 확인할 거예요.
error-answered-meanwhile = 그사이 답변이 등록된 질문이에요.
button-proposals = 🤝 도우미 제안 ({ $count })
proposed-by = { $name } 님이 제안한 답변이에요. 확인한 뒤 채택하세요:
button-save-proposal = 내 답변으로 저장
button-discard = 버리기
proposal-discarded = 제안을 버렸어요.
no-proposals = 확인할 답변 제안이 없어요.
change-discard-proposal = 도우미 제안 버리기

## Viewers

viewer-nearest = 딱 맞는 답변을 찾지 못했어요. 가장 비슷한 질문은 다음과 같아요.
viewer-not-passed-on = 원하는 답이 없으면 아래 버튼을 눌러 질문을 전달하세요.
button-ask-creator = 크리에이터에게 질문하기
viewer-courtesy = 😊 궁금한 점이 있으면 언제든 입력해 주세요.

## The inbox

only-concerns-left = 대기 중인 질문은 없고, 아래 항목만 남았어요.
