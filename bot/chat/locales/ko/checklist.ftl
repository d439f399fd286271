## The checklist

step-answer = 질문에 답하기
inbox-not-set-up = 아직 읽고 있는 댓글이 없어요. /connect 명령으로 설정하거나 댓글 파일을 보내 주세요.
guide-answer = 가장 많이 나온 질문이에요. <b>이 메시지에 답장으로 답변을 써 주세요.</b> 누가 기다리는지 보여 드리고, 버튼을 누르기 전에는 아무것도 올리지 않아요.
guide-no-questions = 지금은 할 일이 없어요. 질문을 찾으면 알려 드릴게요.
checklist-done = 설정을 모두 마쳤어요. 기다리는 질문은 /inbox 화면에, 명령 목록은 /help 화면에 있어요.
error-not-a-secret = 키나 토큰이 아니어서 사용하지 않았어요. 제가 직접 질문에 답하지는 못해요. 방법은 바로 앞 메시지에 있으니 준비되면 붙여 넣으세요. 진행 상황은 /connect 명령으로 볼 수 있어요.
not-ready-yet = 제가 직접 질문에 답하지는 못하지만, 지금까지 진행 상황은 이래요.

## Trouble with many clips

clips-in-trouble = { $titles } 등 영상 { $count }개
