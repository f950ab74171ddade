-- The first versions wrote drafts and turns without some keys. Text that is not JSON is left for recovery.
UPDATE seats
SET draft = json_insert(draft, '$.earlier', json('[]'), '$.picks', json('[]'), '$.rearranging', json('false'), '$.revision', 0)
WHERE iif(json_valid(draft), json_type(draft, '$.revision') IS NULL, 0);

UPDATE events SET event = json_insert(event, '$.timed_out', json('false'))
WHERE event NOT LIKE '%"timed_out"%' AND iif(json_valid(event), json_extract(event, '$.kind') IN ('drew', 'passed'), 0);

UPDATE events SET event = json_insert(event, '$.why', 'left')
WHERE event NOT LIKE '%"why"%' AND iif(json_valid(event), json_extract(event, '$.kind') = 'left', 0);

UPDATE games SET state = json_set(state, '$.recent', json((
    SELECT json_group_array(json(CASE json_extract(value, '$.kind')
        WHEN 'played' THEN value
        WHEN 'left' THEN json_insert(value, '$.why', 'left')
        ELSE json_insert(value, '$.timed_out', json('false'))
    END))
    FROM (SELECT value FROM json_each(state, '$.recent') ORDER BY key)
)))
WHERE iif(json_valid(state), EXISTS (
    SELECT 1 FROM json_each(state, '$.recent')
    WHERE iif(type = 'object', json_extract(value, '$.kind') <> 'played'
        AND coalesce(json_type(value, '$.timed_out'), json_type(value, '$.why')) IS NULL, 0)
), 0);
