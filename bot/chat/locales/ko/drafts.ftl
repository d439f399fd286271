## Drafts on a card

draft-from-description = 영상 설명에서 가져온 초안이에요:
button-use-draft-n = { $number }번 초안 사용
notice-lines-changed = <b>{ $clip }</b> 영상의 설명이 바뀌었어요. 아래 답변은 지금은 없는 내용을 바탕으로 한 것이니 확인해 주세요. 이 답변들로는 자동 답글을 달지 않아요.
line-was = 이전: { $line }
line-is = 지금: { $line }

## Questions on several clips

asked-elsewhere = 다른 영상 { $clips }개에도 같은 질문이 있고, 댓글 { $waiting }개가 답을 기다려요.
button-answer-once = 여러 영상에 한 번에 답하기
button-recurring = 여러 영상에 나온 질문
recurring-title = 여러 영상에 나온 질문
recurring-counts = 영상 { $clips }개, 대기 { $waiting }개
nothing-recurs = 여러 영상에서 답을 기다리는 질문이 없어요.
pick-clips-for = 같은 답변이 맞는 영상을 고르거나, 모든 영상에 쓸 답변을 작성하세요.
more-clips-ask = 그 밖에 { $count }개가 더 있어요.
button-for-ticked-clips = 고른 영상 { $count }개에 답하기
button-for-all-clips = 모든 영상에 답하기
type-answer-for-clips = 고른 영상 { $count }개에 쓸 답변을 입력하세요.
type-answer-for-all-clips = 답변을 입력하세요. 앞으로 올릴 영상까지 모든 영상에서 추천돼요.
saved-on-clips = 고른 영상 { $count }개에 저장했어요.

## The owner's language model

button-draft = 초안 쓰기
button-translate = 번역
button-notes = 내 메모로 초안 쓰기
model-at-work = 언어 모델에 요청하고 있어요… 그동안 다른 작업을 하셔도 돼요.
type-notes = 답을 몇 마디로 적어 주세요. 어느 언어든 괜찮아요. 언어 모델에 보내 문장으로 다듬어 드려요.
type-edited-draft = 초안을 누르면 복사돼요. 원하는 대로 고쳐서 보내 주세요.
draft-from-model = 언어 모델이 영상 설명과 저장된 답변을 보고 쓴 초안이에요. 확인해 주세요:
draft-from-notes = 언어 모델이 메모를 보고 쓴 초안이에요. 확인해 주세요:
draft-translated = 언어 모델이 번역한 답변이에요 ({ $language }):
translated-by-model = 언어 모델의 번역:
translated-back = 다시 번역하면:
not-in-sources = ⚠ 원문에 없는 내용: { $what }
sources-hold-no-answer = 영상 설명과 저장된 답변에는 이 질문의 답이 없어요. 몇 마디만 적어 주시면 문장으로 다듬어 드려요.
error-model-not-set-up = 언어 모델이 설정되지 않았어요. CLIPFAQ_LLM_URL과 CLIPFAQ_LLM_MODEL이 필요해요.
error-model-busy = 언어 모델이 아직 이전 요청을 처리하고 있어요. 끝난 뒤에 다시 시도해 주세요.
error-model-slow = 언어 모델이 { $seconds }초 안에 답하지 못했어요. 다시 시도하거나 더 작은 모델을 써 보세요.
error-model-unreachable = 언어 모델에 연결할 수 없어요. 서버가 켜져 있는지, CLIPFAQ_LLM_URL이 맞는지 확인해 주세요.
error-model-key = 언어 모델 서버가 요청을 거부했어요. CLIPFAQ_LLM_KEY를 확인해 주세요.
error-model-unknown = 서버에 그런 주소나 모델이 없어요. CLIPFAQ_LLM_URL과 CLIPFAQ_LLM_MODEL을 확인해 주세요.
error-model-limit = 언어 모델 서버가 바쁘거나 크레딧이 다 떨어졌어요. 나중에 다시 시도해 주세요.
error-model-failed = 언어 모델 서버가 { $status } 오류로 응답했어요. 원인은 서버 로그에서 확인해 주세요.
error-model-garbled = 언어 모델의 응답을 쓸 수 없어요. 다시 시도하거나 다른 모델을 써 보세요.
