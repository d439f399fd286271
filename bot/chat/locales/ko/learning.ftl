## Labels and votes

pick-label-comment = 이 댓글은 어떤 분류인가요?
pick-label-group = 이 묶음의 댓글은 어떤 분류인가요?
relabelled = { $label } 분류로 정했어요.
vote-counted = 투표를 반영했어요. 고마워요.
review-label = 무엇을 묻는 댓글인가요? 답변이 필요 없으면 "기타"를 누르세요.
review-pair = 짧은 답변 하나로 둘 다 해결될까요?
review-done = 지금은 애매한 댓글이 없어요.
notice-disputes = 도우미들이 정하지 못한 분류가 있어요. /review 화면에 먼저 나와요.
labels-title = 이름을 바꾸려면 분류를 누르세요. 새 분류는 /relabel 명령으로 지정해 준 댓글을 보고 학습해요.
type-label-name = 분류 이름을 입력하세요.
send-training-rows = text 열과 label 열이 있는 CSV, 엑셀, JSON Lines 파일을 보내세요.
training-rows-added = 학습 자료 { $count }개를 추가했어요.
button-review = 검토하기
button-same = 같은 질문
button-different = 다른 질문
button-retire = 사용 중지
button-use-again = 다시 사용
button-add-label = 분류 추가
button-training-rows = 학습 자료 추가
button-retrain = 지금 재학습

## Retraining

retraining = 재학습 중이에요. 그동안 계속 쓰셔도 돼요.
retrained = 이제 { $version }번 모델을 써요. 학습에 쓴 분류 결과는 { $count }개예요.
retrained-kept = 새 모델이 더 낫지 않아서 지금 모델을 계속 써요.
too-few-to-tell = 분류 결과가 너무 적어서 나아졌는지 알 수 없어요.
scores-title = 이전 → 이후 (분류 결과 { $count }개 기준, 각각 학습에서 빼고 시험했어요):
scores-line = 정밀도 { $precision }, 재현율 { $recall }, F1 { $f1 }
confusion-title = 새 모델의 분류와 내 분류 비교
confusion-true = 내 분류
confusion-predicted = 모델의 분류
notice-retrained = 최근에 고친 내용을 학습했어요. 이제 { $version }번 모델을 써요.
version-line = { $version }번 모델, { $date }, 분류 결과 { $count }개
version-shipped = 0번 모델, 처음 설치한 그대로
version-in-use = 이제 { $version }번 모델을 써요.
button-versions = 모델 목록
button-use-version = { $version }번 사용
