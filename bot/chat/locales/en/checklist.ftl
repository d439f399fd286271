## The checklist

step-answer = Answer a question
inbox-not-set-up = I am not reading any comments yet. Send /connect to set that up, or send me a file of comments.
guide-answer = <b>Reply to this message with your answer</b> to the question that is asked most. I then show who is waiting for it, and post nothing until you tap.
guide-no-questions = Nothing to do yet. I will write when I have found a question.
checklist-done = Everything is set up. /inbox shows what is waiting, and /help lists the commands.
error-not-a-secret = That is not a key or a token, so I have not used it, and I cannot answer questions myself. The steps are in my last message. Paste it when you have it, or send /connect to see where you are.
not-ready-yet = I cannot answer questions myself, but this is where we are:

## Trouble with many clips

clips-in-trouble = Clips: { $count }, such as { $titles }
