<!-- The fragments in docs/board.md take nothing for granted. -->
<rules/>
