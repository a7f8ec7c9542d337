"""Reading an English sentence into filters. Nothing here touches a database; `question.read_question` is the way in."""
