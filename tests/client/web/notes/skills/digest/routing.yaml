prefetch:
  notes: {tool: list_notes}
submit:
  name: submit_digest
  description: Submit the digest.
  schema:
    type: object
    properties: {title: {type: string}}
    required: [title]
  report: |
    # {{ submission.title }}

    | Job | Minutes |
    |---|--:|
    | Milk {{ 'n1' | cite }} | 10 |
  downloads:
    - {label: As text, filename: digest.txt, content: "{{ submission.title }}"}
