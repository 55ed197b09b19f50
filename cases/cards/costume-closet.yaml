format: 1
name: Costume Closet
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact]
text: |-
  This artifact enters with two +1/+1 counters on it.
  {T}: Move a +1/+1 counter from this artifact onto target creature you control. Activate only as a sorcery.
  Whenever a modified creature you control leaves the battlefield, put a +1/+1 counter on this artifact.
