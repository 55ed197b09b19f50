format: 1
name: Silkguard
mana_cost: "{X}{G}"
colors: [green]
types: [Instant]
text: |-
  Put a +1/+1 counter on each of up to X target creatures you control.
  Auras, Equipment, and modified creatures you control gain hexproof until end of turn.
