## The checklist

step-answer = Answer a question
guide-answer = <b>Reply to this message with your answer</b> to the question that is asked most. I then show who is waiting for it, and post nothing until you tap.
guide-no-questions = Nothing to do yet. I will write when I have found a question.
checklist-done = Everything is set up. /inbox shows what is waiting.
