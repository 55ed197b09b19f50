format: 1
name: Astral Cornucopia
mana_cost: "{X}{X}{X}"
types: [Artifact]
text: |-
  This artifact enters with X charge counters on it.
  {T}: Choose a color. Add one mana of that color for each charge counter on this artifact.
