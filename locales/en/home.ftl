home-action-line = { $alias }: { $action }
home-action =
    { $action ->
        [open_cover] open
        [close_cover] close
        [stop_cover] stop
        [set_cover_position] move
        [alarm_disarm] disarm
        [alarm_arm_home] arm (home)
        [alarm_arm_away] arm (away)
        [alarm_arm_night] arm (night)
        [alarm_arm_vacation] arm (vacation)
       *[other] { $plain }
    }
home-state =
    { $state ->
        [armed_home] armed (home)
        [armed_away] armed (away)
        [armed_night] armed (night)
        [armed_vacation] armed (vacation)
       *[other] { $plain }
    }

home-report-state =
    🏠 { $line }
    It is now { $state }.
home-report-accepted =
    🏠 { $line }
    Home Assistant accepted it.
home-alias-changed = The Profile no longer has that alias for the same device.
home-outcome-unknown = { $cause } The outcome is unknown, and the command won't be sent again: please check the device.
home-not-read-back = Home Assistant accepted the command, but I couldn't read the state back. { $cause }
home-state-unchanged = Home Assistant accepted the command, but “{ $alias }” is { $state } so far.

home-no-devices = The Profile lists no devices.
home-unknown-alias = No device has that alias. The aliases are: { $known }.
home-entity-missing = Home Assistant doesn't know the device that the Profile calls “{ $alias }”.
home-entity-unavailable = “{ $alias }” is unavailable in Home Assistant.
home-read-only = “{ $alias }” can only be read.
home-no-such-action = “{ $alias }” has no such action. Its actions are: { $actions }.
home-takes-no-data = { $action } takes no data.
home-wrong-fields = The data of { $action } may hold only: { $fields }.
home-wrong-value = { $field } must be a number, a few numbers, true, false, or one line of up to { $most } characters.

home-unreachable = I can't reach Home Assistant.
home-bad-certificate = I can't make a secure connection to Home Assistant. Check its certificate.
home-timed-out = Home Assistant timed out.
home-connection-lost = The connection to Home Assistant was lost.
home-gateway-failed = Home Assistant didn't answer (HTTP { $status }).
home-faulted = Home Assistant reported an error; its log has the cause.
home-token-rejected = Home Assistant rejected the token. Check HOME_ASSISTANT_TOKEN.
home-request-rejected = Home Assistant refused the request: it has no such service, or a value is missing or wrong.
home-not-its-api = What answers at HOME_ASSISTANT_URL is not Home Assistant's API.
home-not-a-notify-service = The ha channel needs a notify service, such as notify.mobile_app_phone.
