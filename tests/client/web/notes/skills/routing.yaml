title: Notes
starters: [My notes]
views:
  list_notes: |
    {% for note in result.notes %}
    - {{ note.title }} {{ note.id | cite }}
    {% endfor %}
footer: Fictional.
cards:
  - lines: ["{{ source.body }}"]
    link: "{{ source.url }}"
    downloads:
      - {label: Save, filename: "{{ source.id }}.txt", content: "{{ source.body }}"}
