# The words of columns, worksheets and their proofs and keys.
page: "page {page}"
page-of: "page {page} of {pages}"

column:
  answer: Answer
  answer-of-weekday: "{Weekday}’s answer"
  answer-of-date: "Answer for {date}"
  answer-follows: The answer appears in the next issue.
  answers: Answers
  answers-of-weekday: "{Weekday}’s answers"
  answers-of-date: "Answers for {date}"
  answers-follow: The answers appear in the next issue.
  proof: Proof
  run:
    one: "One issue, on {first}"
    other: "{count} issues, from {first} to {last}"
  size: "Each is {width} wide and up to {height} high, and is shown at its real size."

worksheet:
  name: Name
  date: Date
  answers: Answers
  key: Answer key
  week: "Week {number}"
  example: Example
  further-hints: "For a pupil who is still stuck: each puzzle’s first digit, and then its hardest step."
  cages: "The digits in a cage make its number, using the sign beside it."
  hidden-signs: "The signs are hidden: the digits in a cage make its number using {signs}."
