select partkey, p_name, author, length(body) as size, body
from documents
join part on partkey = p_partkey
where body like '%furiously%'
