## Hiding and removing

caution-spam = 스팸일 수 있음
caution-may-matter = 답글을 단 적이 있거나 문제를 알리는 댓글
not-posted-taken-down = 댓글이 숨겨졌거나 삭제됐어요.
not-posted-own-comment = 내가 쓴 댓글이에요.
notice-not-moderated = <b>일부 댓글을 숨기거나 삭제하거나 다시 표시하지 못했어요:</b> { $reason }
error-moderation-spent = 오늘 할당량으로는 댓글을 더 숨기거나 삭제할 수 없어요. 할당량이 초기화될 때까지 발송함에 둘게요.
change-take-down = 댓글 숨기기 또는 삭제
change-show-again = 댓글 숨김 해제
