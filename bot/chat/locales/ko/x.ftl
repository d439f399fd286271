## X's cap and terms

error-x-capped = X 계정이 이번 달 게시물 한도에 도달했어요. X 개발자 콘솔에서 한도를 올리거나 다음 달까지 기다려 주세요. 6시간마다 다시 확인할게요.
error-x-kept-too-long = 봇이 꺼져 있어서 X 게시물이 약관에서 허용하는 24시간보다 오래 저장되어 있어요. 봇을 켜거나 clipfaq pull 명령을 실행하면 지워져요.
keyword-terms = X는 삭제된 게시물을 24시간 안에 저장소에서도 지우도록 요구해요. 그래서 게시물 내용은 하루 안에 지우고, 날짜별 집계만 남겨요.
training-terms =
    <b>X에서 가져온 게시물을 재학습에 써도 될까요?</b>
    X 개발자 가이드라인은 X 데이터로 AI나 머신러닝 모델을 학습시키는 것을 금지해요. 개발자 계약은 파운데이션 모델과 프런티어 모델만 금지하는데, 제 작은 필터는 여기에 해당하지 않아요. 두 문서가 서로 다르고, 책임은 운영자님 계정에 있어요.
    허용하면 운영자와 도우미가 분류한 게시물을 보관하고, 삭제 여부를 확인하려고 매일 다시 읽어요. 여기에도 요금이 붙고, 하루 한도의 절반까지 쓸 수 있어요. 허용하지 않으면 분류는 집계에만 반영하고 학습에는 쓰지 않아요.
training-allowed = 이제 분류한 게시물도 재학습에 써요.
training-withheld = 게시물은 재학습에 쓰지 않아요.
setting-training = X 게시물로 학습: { $value }
training-yes = 켬
training-no = 끔
button-allow-training = 학습에 쓰기
button-withhold-training = 쓰지 않기
