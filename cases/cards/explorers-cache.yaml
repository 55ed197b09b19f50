format: 1
name: Explorer's Cache
mana_cost: "{1}{G}"
colors: [green]
types: [Artifact]
text: |-
  This artifact enters with two +1/+1 counters on it.
  Whenever a creature you control with a +1/+1 counter on it dies, put a +1/+1 counter on this artifact.
  {T}: Move a +1/+1 counter from this artifact onto target creature. Activate only as a sorcery.
