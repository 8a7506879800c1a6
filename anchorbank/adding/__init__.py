"""The add path, and the other ways in which anchors enter or leave a bank."""
